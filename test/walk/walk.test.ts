import { expect, test } from 'vitest'
import { clientMessageSchema } from '../../src/protocol/client-messages'
import { runs } from '../support/thorough'
import { MESSAGES } from './messages'
import { randomWalk } from './random-walk'

const TYPES = clientMessageSchema.options.map(({ shape }) => shape.type.value)

test('the walk knows every message of the protocol', () => {
  expect(Object.keys(MESSAGES).sort()).toEqual([...TYPES].sort())
})

test('random evenings keep every promise, and get everywhere', { timeout: 180_000 }, async () => {
  const tally = {}
  let missing = [
    ...TYPES.filter((type) => type !== 'hello').map((type) => `${type} done`),
    ...['lobby', 'playing', 'a show', 'over'].map((phase) => `resumed in ${phase}`),
    ...['paused', 'deserted', 'awaited'].map((reason) => `standstill ${reason}`),
  ]
  // Any new message changes where a seed leads, so the walk goes on until it has been everywhere.
  for (let evening = 0; evening < runs(3) || (missing.length > 0 && evening < 48); evening++) {
    await randomWalk({ seed: `quick ${evening}`, evenings: 1, steps: 600, tally })
    missing = missing.filter((what) => !tally[what])
  }
  expect(missing).toEqual([])
})
