import { actionsFor } from '../../../src/engine/actions'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { conclude, decide } from '../../../src/engine/decide'
import { scenarioSchema, setUpGame } from '../../../src/engine/scenario'
import { waitingOn } from '../../../src/engine/question'

/**
 * A position to play from, without a first lap unless `rules` asks for one. A move returns its events, and throws
 * if it is refused.
 */
export function table({ rules = {}, players = [{}, {}, {}], groups = {}, turn = 0, board = standardBoard() }) {
  const scenario = { name: '', players: players.length, rules: { firstLap: false, ...rules }, steps: [] }
  let game = setUpGame(scenarioSchema.parse({ ...scenario, setup: { players, groups, turn } }), board)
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
    stop: () => take(conclude(game, 'agreed')),
    refusal: (seat, type, fields = {}) => decide(game, seat, { type, ...fields }, { dice: [4, 5] }).refusal,
    actions: (seat) => actionsFor(game, seat),
    waiting: () => waitingOn(game),
    pops: () => game.state.players.map(({ pops }) => pops),
  }
}

export const typesOf = (events) => events.map(({ type }) => type)
