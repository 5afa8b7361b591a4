import fc from 'fast-check'
import { actionsFor } from '../../src/engine/actions'
import { standardBoard } from '../../src/engine/board/standard-board'
import { seededRandom } from '../../src/engine/bots/random'
import { resolve } from '../../src/engine/decide'
import { createGame } from '../../src/engine/game'
import { HOUSE_RULES, houseRulesSchema, ADDED_RULES, PRESETS } from '../../src/engine/house-rules'
import { holdingsOf } from '../../src/engine/state'
import { waitingOn } from '../../src/engine/question'
import { THOROUGH } from '../support/thorough'

/** Taken from the schema, so that a new switch is tested without being listed here. */
const SWITCHES = HOUSE_RULES.filter((rule) => houseRulesSchema.safeParse({ [rule]: true }).success)

export const setups = fc.record({
  players: fc.integer({ min: 2, max: 6 }),
  diceKey: fc.stringMatching(/^[0-9a-f]{64}$/),
  choices: fc.nat(),
  rules: fc.record({
    ...Object.fromEntries(SWITCHES.map((rule) => [rule, fc.boolean()])),
    startingPops: fc.integer({ min: 100, max: 3000 }),
    buildLimit: fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }),
    giftLimit: fc.option(fc.integer({ min: 100, max: 1000 }), { freq: 2 }),
    jail: fc.constantFrom('threeInOneTurn', 'onePerTurn'),
    roundLimit: fc.option(fc.integer({ min: 1, max: 40 }), { freq: 2 }),
  }),
})

const LIMITS = { buildLimit: 2, giftLimit: 400 }

/** Each of the added rules, on where `isOn` says so. */
export const addedRules = (isOn) =>
  Object.fromEntries(
    ADDED_RULES.map((rule, index) => {
      const on = Boolean(isOn(index))
      return [rule, rule in LIMITS ? (on ? LIMITS[rule] : null) : on]
    }),
  )

const MIXES = 2 ** ADDED_RULES.length
/** It is odd, so its first 64 multiples hold every mix of the first six rules, and all of them every mix there is. */
const STRIDE = 1255

/** Each mix of the added rules, or 64 far apart unless the run is thorough. The other rules are drawn at random. */
export const EVERY_MIX = fc.sample(setups, { seed: 2026, numRuns: THOROUGH ? MIXES : 64 }).map((setup, index) => {
  const mix = (index * STRIDE) % MIXES
  return { ...setup, rules: { ...setup.rules, ...addedRules((bit) => mix & (1 << bit)) } }
})

/** Full tables with few pops, which reach every kind of event. Debts are rare otherwise. */
export const HARD_UP = [
  ...Array(12).fill({ ...PRESETS.mogul, comeback: true, startingPops: 400, roundLimit: 8 }),
  ...Array(4).fill({ ...PRESETS.party, startingPops: 400 }),
].map((rules, choices) => ({ players: 6, diceKey: choices.toString(16).repeat(64), choices, rules }))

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
    const { auction, debt, show } = game.state
    if (random() < (debt || show ? 0.15 : auction?.bid ? 0.02 : 0.004)) {
      return [pick([anyone(), debt?.to ?? auction?.bidder ?? anyone()]), { type: 'resign' }]
    }
    if (show && random() < 0.8) return []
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

  const scoresIn = ({ players, show }) => players.map((_, seat) => (show.seats.includes(seat) ? pick([0, 1, 2, 9]) : 0))

  for (let move = 0; move < moves && !game.state.outcome; move++) {
    const [seat, command] = choose()
    const cause = command ? { seat, command } : game.state.show && { scores: scoresIn(game.state) }
    const { game: after, events } = cause ? resolve(game, cause) : {}
    if (!after) continue
    yield { before: game, after, events, cause }
    game = between(after)
  }
}
