import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { playOut, SECONDS_PER_TURN, selfPlay } from '../../../src/engine/bots/self-play'
import { gameOfSeries, playSeries } from '../../../src/engine/bots/series'
import { STRATEGIES } from '../../../src/engine/bots/strategies'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'
import { runs, THOROUGH } from '../../support/thorough'
import { oddBoard } from './situation'

const series = (seats, rules, changes) => ({
  seats,
  games: 4,
  seed: 1,
  board: standardBoard(),
  rules: { ...CLASSIC_RULES, ...rules },
  ...changes,
})

const BOARDS = [
  ['standard prices', {}],
  ['prices of 1', { price: 1 }],
  ['one colour', { colour: 'pink' }],
  ['flat prices', { price: 200 }],
  ['prices of 100,000', { price: 100_000 }],
  ['ruinous cards', { effect: { kind: 'pay', pops: 100_000 } }],
  ['lavish cards', { effect: { kind: 'gain', pops: 100_000 } }],
  ['cards that all jail', { effect: { kind: 'goToJail' } }],
  ['cards that all go back', { effect: { kind: 'move', steps: -33 } }],
]
const RULES = [
  {},
  PRESETS.knockout,
  PRESETS.quick,
  { startingPops: 100, pot: false, jail: 'onePerTurn' },
  { roundLimit: 1 },
  PRESETS.party,
  PRESETS.mogul,
]

// Self-play throws if the engine refuses a bot.
test.each(BOARDS)('every command is legal and every game ends with %s', (_, oddity) => {
  for (const rules of RULES) {
    expect(playSeries(series(STRATEGIES, rules, { board: oddBoard(oddity), games: runs(1) })).unfinished).toBe(0)
  }
})

const DEAL_RULES = ['bias', 'sets', 'auctions', 'trading', 'debts', 'comeback']
/** Games without a limit are long. The engine's properties play every mix, for a few rounds. */
const MIXES = Array.from({ length: 2 ** DEAL_RULES.length }, (_, mix) => [
  DEAL_RULES.filter((_, bit) => mix & (1 << bit)),
  mix,
]).filter(([, mix]) => THOROUGH || mix % 7 === 0)

const STAGE_RULES = Object.entries({ shows: true, backstage: true, advance: true, buildLimit: 1, giftLimit: 100 })
const STAGE_MIXES = Array.from({ length: 2 ** STAGE_RULES.length }, (_, mix) => [
  Object.fromEntries(STAGE_RULES.filter((_, bit) => mix & (1 << bit))),
  mix,
])
const UNDER_STAGE = [
  {},
  PRESETS.mogul,
  PRESETS.quick,
  { ...PRESETS.mogul, debts: false, comeback: true },
  { pot: false },
]

test.each(STAGE_MIXES)('every command is legal with %j', (chosen, mix) => {
  const rules = { ...UNDER_STAGE[mix % UNDER_STAGE.length], ...chosen, roundLimit: 14 }
  expect(playSeries(series(STRATEGIES, rules, { games: runs(1), seed: mix })).unfinished).toBe(0)
})

test.each(MIXES)('every command is legal and the game ends with %j and no limit', (chosen, mix) => {
  const rules = {
    ...Object.fromEntries(chosen.map((rule) => [rule, true])),
    firstLap: mix % 3 > 0,
    knockout: mix % 5 === 0,
  }
  const seats = Array.from(
    { length: 2 + (mix % 3) },
    (_, seat) => STRATEGIES[(mix + (mix >> 2) + seat) % STRATEGIES.length],
  )
  expect(playSeries(series(seats, rules, { games: 1, seed: mix })).unfinished).toBe(0)
})

// The digests were taken from the bots as they were before they learnt to deal.
test.each([
  [{}, '3e01e6ad785a8e2b'],
  [{ knockout: true }, '1274a85c133bf443'],
  [{ roundLimit: 30, jail: 'onePerTurn' }, '43155429e778af2f'],
  [PRESETS.quick, 'fe15eeb3f1df4059'],
])('without deals, every strategy plays the moves that it always has under %j', (rules, digest) => {
  const moves = createHash('sha256')
  for (const seed of [1, 2, 3]) {
    const setup = { ...series(STRATEGIES, rules), strategies: STRATEGIES, seed }
    for (const { cause } of selfPlay(setup)) moves.update(JSON.stringify([cause.seat, cause.command]))
  }
  expect(moves.digest('hex').slice(0, 16)).toBe(digest)
})

test('the same seed gives the same moves, and neighbouring seeds share no game', () => {
  const movesOf = (seed, index) =>
    JSON.stringify(
      [...selfPlay(gameOfSeries(series(['easy', 'easy'], { roundLimit: 9 }, { seed }), index))].map(
        ({ events }) => events,
      ),
    )
  expect(movesOf(1, 0)).toBe(movesOf(1, 0))
  expect(new Set([1, 2, 11].flatMap((seed) => [0, 1, 2, 11].map((index) => movesOf(seed, index)))).size).toBe(12)
})

test('seats rotate, and wins follow the order in which they were listed', () => {
  const three = series(['hard', 'easy', 'normal'], { roundLimit: 30 }, { games: 9 })
  const setups = Array.from({ length: three.games }, (_, index) => gameOfSeries(three, index))
  expect(setups.slice(0, 4).map(({ strategies }) => strategies[0])).toEqual(['hard', 'easy', 'normal', 'hard'])
  const winners = setups.flatMap((setup) => playOut(setup).state.outcome.winners.map((seat) => setup.strategies[seat]))
  expect(playSeries(three).wins).toEqual(three.seats.map((level) => winners.filter((won) => won === level).length))
})

test('a shared win counts for each winner', () => {
  const board = oddBoard({ effect: { kind: 'goToJail' } })
  expect(playSeries(series(['easy', 'hard'], { roundLimit: 1 }, { board })).wins).toEqual([4, 4])
})

test('a time limit runs on the nominal clock', () => {
  const { state } = playOut(gameOfSeries(series(['normal', 'normal'], { timeLimit: 5 }), 0))
  expect([state.outcome.reason, state.round]).toEqual(['timeLimit', (5 * 60) / SECONDS_PER_TURN / 2 + 1])
})

const DUELS = [
  [['normal', 'easy'], { roundLimit: 30 }],
  [['hard', 'normal'], { knockout: true, roundLimit: 60 }],
  [['hard', 'greedy'], { knockout: true, roundLimit: 60 }],
].slice(0, THOROUGH ? 3 : 1)

test.each(DUELS)('the first of %j wins clearly more under %j', (seats, rules) => {
  expect(playSeries(series(seats, rules, { games: 200 })).wins[0]).toBeGreaterThan(110)
})
