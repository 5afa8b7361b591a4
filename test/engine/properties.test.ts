import fc from 'fast-check'
import { expect, test } from 'vitest'
import { actionsFor } from '../../src/engine/actions'
import { stateAfter } from '../../src/engine/apply-event'
import { standardBoard } from '../../src/engine/board/standard-board'
import { seededRandom } from '../../src/engine/bots/random'
import { decide } from '../../src/engine/decide'
import { createGame } from '../../src/engine/game'
import { houseRulesSchema } from '../../src/engine/house-rules'
import { stateSchema } from '../../src/engine/state'

const MOVES = 400
const EVERY_COMMAND = [
  ...['roll', 'buy', 'skip', 'endTurn', 'resign'].map((type) => ({ type })),
  ...Array.from({ length: 36 }, (_, index) => ({ type: 'build', tile: index - 1 })),
]

const setups = fc.record({
  players: fc.integer({ min: 2, max: 6 }),
  diceKey: fc.stringMatching(/^[0-9a-f]{64}$/),
  choices: fc.nat(),
  rules: fc.record({
    startingPops: fc.integer({ min: 100, max: 3000 }),
    firstLap: fc.boolean(),
    jail: fc.constantFrom('threeInOneTurn', 'onePerTurn'),
    pot: fc.boolean(),
    knockout: fc.boolean(),
    roundLimit: fc.option(fc.integer({ min: 1, max: 40 }), { freq: 2 }),
  }),
})

/** Random legal play, in which any seat now and then gives up. */
function* randomPlay({ players, diceKey, choices, rules }, between = (game) => game) {
  const random = seededRandom(choices)
  const pick = (options) => options[Math.floor(random() * options.length)]
  let game = createGame({ board: standardBoard(), rules: houseRulesSchema.parse(rules), players, diceKey })
  for (let move = 0; move < MOVES && game.state.turn; move++) {
    const resigns = random() < 0.004
    const seat = resigns ? pick([...game.state.players.keys()]) : game.state.turn.seat
    const command = pick(actionsFor(game, seat).filter(({ type }) => (type === 'resign') === resigns))
    if (resigns && !command) continue
    const { game: after, events } = decide(game, seat, command)
    yield { before: game, after, events, command, seat }
    game = between(after)
  }
}

const forRandomGames = (numRuns, check) => fc.assert(fc.property(setups, check), { seed: 2026, numRuns })

const popsInPlay = ({ players, pot }) => players.reduce((sum, { pops }) => sum + pops, pot)

/** What the bank pays out for an event, worked out from the rule book and not from the event's own sum. */
function paidByBank(event, { board, rules, state }, card) {
  const { pops } = state.players[event.seat] ?? {}
  const price = board.tiles[event.tile]?.price
  const sums = {
    startPassed: 200,
    cardGained: card?.effect.pops,
    cardPaid: rules.pot ? 0 : -Math.min(pops, card?.effect.pops),
    groupBought: -price,
    levelBuilt: -Math.ceil(price / 2),
    jailLeft: event.by === 'fee' ? -Math.min(pops, 50) : 0,
    wentBankrupt: -pops,
  }
  return sums[event.type] ?? 0
}

test('pops are whole and never negative', () => {
  forRandomGames(40, (setup) => {
    for (const { after } of randomPlay(setup)) {
      const sums = [after.state.pot, ...after.state.players.map(({ pops }) => pops)]
      expect(sums.filter((pops) => !Number.isInteger(pops) || pops < 0)).toEqual([])
      expect(stateSchema.safeParse(after.state).error).toBeUndefined()
    }
  })
})

test('every pop is accounted for, and the events alone lead to the new state', () => {
  const seen = new Set()
  forRandomGames(40, (setup) => {
    for (const { before, after, events } of randomPlay(setup)) {
      const drawn = events.find(({ type }) => type === 'cardDrawn')
      const card = drawn && before.board[drawn.deck].find(({ id }) => id === drawn.card)
      let { state } = before
      let expected = popsInPlay(state)
      for (const event of events) {
        seen.add(event.type)
        expected += paidByBank(event, { ...before, state }, card)
        state = stateAfter(state, [event])
      }
      expect(popsInPlay(after.state)).toBe(expected)
      expect(JSON.stringify(state)).toBe(JSON.stringify(after.state))
    }
  })
  expect(seen.size, 'random play reaches every kind of event').toBe(21)
})

test('the actions offered are exactly those accepted, and no command changes the game it was given', () => {
  forRandomGames(12, (setup) => {
    for (const { after: game } of randomPlay(setup)) {
      const stored = JSON.stringify(game.state)
      for (let seat = -1; seat <= setup.players; seat++) {
        const decisions = EVERY_COMMAND.map((command) => decide(game, seat, command))
        const accepted = EVERY_COMMAND.filter((_, index) => decisions[index].ok).map(JSON.stringify)
        expect(actionsFor(game, seat).map(JSON.stringify).sort().join()).toBe(accepted.sort().join())
      }
      expect(JSON.stringify(game.state)).toBe(stored)
    }
  })
})

test('a refused command gives only a code, and the game plays on as if it had not been given', () => {
  const withRefusals = (game) => {
    for (const command of EVERY_COMMAND.slice(0, 8)) {
      if (actionsFor(game, 0).some((action) => action.type === command.type)) continue
      expect(Object.keys(decide(game, 0, command)).join()).toBe('ok,refusal')
    }
    return game
  }
  forRandomGames(10, (setup) => {
    expect(JSON.stringify([...randomPlay(setup, withRefusals)].at(-1))).toBe(
      JSON.stringify([...randomPlay(setup)].at(-1)),
    )
  })
})

test('a game stored as JSON and reloaded after every command plays out the same', () => {
  const trace = (moves) => JSON.stringify([...moves].map(({ events, after }) => [events, after.state]))
  forRandomGames(20, (setup) => {
    expect(trace(randomPlay(setup, (game) => JSON.parse(JSON.stringify(game))))).toBe(trace(randomPlay(setup)))
  })
})
