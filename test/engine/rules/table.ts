import { actionsFor } from '../../../src/engine/actions'
import { CORNERS } from '../../../src/engine/board/layout'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { conclude, decide, judge } from '../../../src/engine/decide'
import { scenarioSchema, setUpGame } from '../../../src/engine/scenario'
import { waitingOn } from '../../../src/engine/question'

/**
 * A position to play from, without a first lap unless `rules` asks for one. A move returns its events, and throws
 * if it is refused.
 */
export function table({
  rules = {},
  players = [{}, {}, {}],
  groups = {},
  turn = 0,
  round = 1,
  board = standardBoard(),
}) {
  const scenario = { name: '', players: players.length, rules: { firstLap: false, ...rules }, steps: [] }
  let game = setUpGame(scenarioSchema.parse({ ...scenario, setup: { players, groups, turn, round } }), board)
  const take = (decision) => {
    if (!decision.ok) throw new Error(`Refused: ${decision.refusal}`)
    game = decision.game
    return decision.events
  }
  const play = (seat, type, fields = {}) => take(decide(game, seat, { type, ...fields }))
  const roll = (first, second, card) => {
    const draw = (_deck, cards) => cards.find(({ id }) => id === card)
    return take(decide(game, game.state.turn.seat, { type: 'roll' }, { dice: [first, second], draw }))
  }
  return {
    get view() {
      return game
    },
    get state() {
      return game.state
    },
    play,
    roll,
    /** The seat on turn visits the jail, where nothing happens, and ends the turn. */
    endTurn() {
      const { seat } = game.state.turn
      game.state.players[seat].position = CORNERS.jail - 3
      roll(1, 2)
      return play(seat, 'endTurn')
    },
    judge: (...scores) => take(judge(game, { scores })),
    timeUp: () => take(conclude(game, 'timeUp')),
    stop: () => take(conclude(game, 'agreed')),
    refusal: (seat, type, fields = {}) => decide(game, seat, { type, ...fields }, { dice: [4, 5] }).refusal,
    actions: (seat) => actionsFor(game, seat),
    waiting: () => waitingOn(game),
    pops: () => game.state.players.map(({ pops }) => pops),
  }
}

export const typesOf = (events) => events.map(({ type }) => type)
