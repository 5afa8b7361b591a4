import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { BOT_NAMES, reactionTo } from '../../../src/engine/bots/personality'
import { seededRandom } from '../../../src/engine/bots/random'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { MAX_PLAYERS } from '../../../src/engine/state'
import { nameRefusal } from '../../../src/protocol/player-name'

const eager = () => 0

test('each level has names for a full table, and no name is used twice', () => {
  for (const level of BOT_LEVELS) expect(BOT_NAMES[level].length).toBeGreaterThanOrEqual(MAX_PLAYERS)
  const names = Object.values(BOT_NAMES).flat()
  expect(new Set(names).size).toBe(names.length)
  expect(names.filter(nameRefusal)).toEqual([])
})

test('each level takes a big rent in its own way, and bystanders stay quiet', () => {
  const rent = [{ type: 'rentPaid', seat: 0, owner: 1, tile: 33, pops: 740, due: 740 }]
  const reactions = (seat) => BOT_LEVELS.map((level) => reactionTo(level, seat, rent, eager))
  expect(reactions(0)).toEqual(['cry', 'wow', null])
  expect(reactions(1)).toEqual(['wow', 'heart', 'fire'])
  expect(reactions(2)).toEqual([null, null, null])
})

const scores = [9, 2, 5].map((score, seat) => ({ seat, score }))

test.each([
  [{ type: 'groupPoached', seat: 0, from: 1, tile: 33, pops: 600 }, ['heart', null, 'fire'], ['cry', 'wow', null]],
  [
    { type: 'concertPaid', seat: 1, to: 0, tile: 33, pops: 370, due: 370 },
    ['wow', 'heart', 'fire'],
    ['cry', 'wow', null],
  ],
  [{ type: 'rentWaived', seat: 0, owner: 1, tile: 33, guarded: true }, [null, null, 'laugh'], [null, null, null]],
  [{ type: 'showJudged', occasion: 'round', scores }, ['heart', 'heart', 'fire'], ['cry', 'clap', null]],
])('who gains and who loses by $type both feel it', (event, gainer, loser) => {
  const reactions = (seat) => BOT_LEVELS.map((level) => reactionTo(level, seat, [event], eager))
  expect([0, 1, 2, 3].map(reactions)).toEqual([gainer, loser, [null, null, null], [null, null, null]])
})

test.each(BOT_LEVELS)('%s reacts now and then, in fewer than one round of four', (level) => {
  const setup = { strategies: BOT_LEVELS, board: standardBoard(), rules: { ...CLASSIC_RULES, roundLimit: 50 }, seed: 3 }
  const random = seededRandom(3)
  const shown = [...selfPlay(setup)].filter(({ events }) =>
    reactionTo(level, BOT_LEVELS.indexOf(level), events, random),
  )
  expect(shown.length).toBeGreaterThan(0)
  expect(shown.length).toBeLessThan(50 / 4)
})
