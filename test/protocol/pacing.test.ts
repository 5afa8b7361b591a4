import { expect, test } from 'vitest'
import { botDelayMs } from '../../src/protocol/pacing'

const longestPlainTurn = [
  [{ type: 'diceRolled' }, { type: 'moved', steps: 12 }, { type: 'rentPaid' }],
  [{ type: 'turnStarted' }],
]

test.each([
  ['normal', 3000],
  ['fast', 1000],
  ['instant', 0],
])('a plain bot turn at %s speed is given at most %i ms', (speed, limit) => {
  expect(longestPlainTurn.reduce((ms, move) => ms + botDelayMs(move, speed), 0)).toBeLessThanOrEqual(limit)
})
