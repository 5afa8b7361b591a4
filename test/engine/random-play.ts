import fc from 'fast-check'
import { actionsFor, refusalFor } from '../../src/engine/actions'
import { standardBoard } from '../../src/engine/board/standard-board'
import { seededRandom } from '../../src/engine/bots/random'
import { decide } from '../../src/engine/decide'
import { createGame } from '../../src/engine/game'
import { HOUSE_RULES, houseRulesSchema, ADDED_RULES, PRESETS } from '../../src/engine/house-rules'
import { holdingsOf } from '../../src/engine/state'
import { waitingOn } from '../../src/engine/question'

/** Taken from the schema, so that a new switch is tested without being listed here. */
const SWITCHES = HOUSE_RULES.filter((rule) => houseRulesSchema.safeParse({ [rule]: true }).success)

export const setups = fc.record({
  players: fc.integer({ min: 2, max: 6 }),
  diceKey: fc.stringMatching(/^[0-9a-f]{64}$/),
  choices: fc.nat(),
  rules: fc.record({
    ...Object.fromEntries(SWITCHES.map((rule) => [rule, fc.boolean()])),
    startingPops: fc.integer({ min: 100, max: 3000 }),
    jail: fc.constantFrom('threeInOneTurn', 'onePerTurn'),
    roundLimit: fc.option(fc.integer({ min: 1, max: 40 }), { freq: 2 }),
  }),
})

/** One setup for every mix of the later rules, with the other rules drawn at random. */
export const EVERY_MIX = fc.sample(setups, { seed: 2026, numRuns: 2 ** ADDED_RULES.length }).map((setup, mix) => {
  const later = ADDED_RULES.map((rule, bit) => [rule, Boolean(mix & (1 << bit))])
  return { ...setup, rules: { ...setup.rules, ...Object.fromEntries(later) } }
})

/** Full tables with few pops, which reach every kind of event. Debts are rare otherwise. */
export const HARD_UP = Array.from({ length: 12 }, (_, choices) => ({
  players: 6,
  diceKey: choices.toString(16).repeat(64),
  choices,
  rules: { ...PRESETS.mogul, comeback: true, startingPops: 400, roundLimit: 8 },
}))

/** Random legal play, in which any seat now and then trades or gives up, the more so while others wait. */
export function* randomPlay({ players, diceKey, choices, rules, moves = 400 }, between = (game) => game) {
  const random = seededRandom(choices)
  const pick = (options) => options[Math.floor(random() * options.length)]
  let game = createGame({ board: standardBoard(), rules: houseRulesSchema.parse(rules), players, diceKey })
  const anyone = () => pick([...game.state.players.keys()])
  const bundleOf = (seat) => ({
    tiles: holdingsOf(game.state, seat).flatMap(({ tile }) => (random() < 0.4 ? tile : [])),
    pops: pick([0, 1, 50, game.state.players[seat].pops]),
  })

  function choose() {
    const { auction, debt } = game.state
    if (random() < (debt ? 0.15 : auction?.bid ? 0.02 : 0.004)) {
      return [pick([anyone(), debt?.to ?? auction?.bidder ?? anyone()]), { type: 'resign' }]
    }
    const seat = rules.trading && random() < 0.2 ? anyone() : pick(waitingOn(game))
    if (rules.trading && random() < 0.15) {
      const to = anyone()
      return [seat, { type: 'propose', to, give: bundleOf(seat), get: bundleOf(to) }]
    }
    // The kind is drawn first, or a seat with many groups would hardly ever roll, or have anything left to sell.
    const shunned = debt || random() < 0.1 ? ['resign'] : ['resign', 'sell', 'mortgage']
    const actions = actionsFor(game, seat).filter(({ type }) => !shunned.includes(type))
    const kind = pick([...new Set(actions.map(({ type }) => type))])
    const command = pick(actions.filter(({ type }) => type === kind))
    if (kind === 'bid') return [seat, { ...command, pops: command.pops + pick([0, 0, 7, 300]) }]
    return [seat, kind === 'decline' && random() < 0.5 ? { ...command, reason: 'tooLittle' } : command]
  }

  for (let move = 0; move < moves && game.state.turn; move++) {
    const [seat, command] = choose()
    if (!command || refusalFor(game, seat, command)) continue
    const { game: after, events } = decide(game, seat, command)
    yield { before: game, after, events, command, seat }
    game = between(after)
  }
}
