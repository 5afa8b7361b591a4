import { actionsFor } from '../../../src/engine/actions'
import { stateAfter } from '../../../src/engine/apply-event'
import { seededRandom } from '../../../src/engine/bots/random'
import { conclude, decide, judge } from '../../../src/engine/decide'
import { streamKey } from '../../../src/engine/dice/stream'
import { initialState } from '../../../src/engine/game'
import { houseRulesSchema } from '../../../src/engine/house-rules'
import { holdingsOf } from '../../../src/engine/state'
import { fairGame } from './fair-game'

/**
 * The fair game's players and dice, played on from `moves` by anyone who may act, until it ends or all agree to stop
 * at `length` moves. `alter` may change a move's events, and the game goes on from what they then say.
 */
export function randomGame({ seed = 0, rules = {}, moves = [], length = 400, resigning = 0, alter = (move) => move }) {
  const record = fairGame()
  Object.assign(record, { rules: houseRulesSchema.parse({ ...record.rules, ...rules }), moves: [...moves] })
  const random = seededRandom(seed)
  const state = stateAfter(initialState(record.players.length, record.rules), moves.flat())
  const game = { ...record, state, diceKey: streamKey(record.seed, record.dice.contributions) }
  for (let tries = 0; !game.state.outcome; tries++) {
    if (tries > 100_000) throw new Error(`Nobody can move in ${JSON.stringify(game.state)}`)
    const { events } = record.moves.length < length ? randomDecision(game, random, resigning) : conclude(game, 'agreed')
    if (!events?.length) continue
    record.moves.push(alter(events))
    game.state = stateAfter(game.state, record.moves.at(-1))
  }
  return record
}

function randomDecision(game, random, resigning) {
  const oneOf = (list) => list[Math.floor(random() * list.length)]
  const seats = [...game.state.players.keys()]
  const seat = oneOf(seats)
  if (random() < resigning * (game.state.debt || game.state.auction || game.state.show ? 10 : 1))
    return decide(game, seat, { type: 'resign' })
  if (game.rules.timeLimit && random() < 0.003) return conclude(game, 'timeUp')
  if (game.state.show && random() < 0.3) return judge(game, { scores: seats.map(() => oneOf([0, 1, 2])) })
  if (random() < 0.05) {
    const to = oneOf(seats)
    const tiles = holdingsOf(game.state, to)
      .slice(-1)
      .map(({ tile }) => tile)
    return decide(game, seat, { type: 'propose', to, give: { pops: 50 }, get: { tiles } })
  }
  const allowed = actionsFor(game, seat).filter(({ type }) => type !== 'resign')
  const kinds = [...new Set(allowed.map(({ type }) => type))]
  const kind = oneOf(kinds.filter((type) => !['sell', 'mortgage'].includes(type) || game.state.debt || random() < 0.1))
  return kind ? decide(game, seat, oneOf(allowed.filter(({ type }) => type === kind))) : {}
}
