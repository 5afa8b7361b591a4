import { isDeepStrictEqual as same } from 'node:util'
import { decide } from '../../src/engine/decide'
import { streamKey } from '../../src/engine/dice/stream'
import { createGame } from '../../src/engine/game'

/** What the players of one game asked for and were told, kept apart from the host so that it can be checked. */
export class Ledger {
  /** By move, counted from 0: the one command that a player chose. */
  orders = []
  acknowledged = new Set()
  /** By the number of moves made: the state, and the events that led to it. */
  states = new Map()
  events = new Map()
  /** The most moves that the host has told anyone of. */
  told = 0
  /** Why the host refused a command that was no repeat. */
  refusals = []
  faults = []

  fault(kind, detail) {
    this.faults.push({ kind, detail })
  }

  acknowledge(move) {
    if (this.acknowledged.has(move)) this.fault('twice', `the command for move ${move} was accepted twice`)
    this.acknowledged.add(move)
    this.told = Math.max(this.told, move + 1)
  }

  /** `toldBefore` is what the host had told of when this device last asked to join. */
  witness({ moves, state, events }, toldBefore) {
    if (moves < toldBefore) this.fault('lost', `the host told of ${toldBefore} moves and came back with ${moves}`)
    if (!this.states.has(moves)) this.states.set(moves, state)
    if (!same(this.states.get(moves), state)) this.fault('diverged', `two states were sent for move ${moves}`)
    if (events.length > 0 && !this.events.has(moves)) this.events.set(moves, events)
    this.told = Math.max(this.told, moves)
  }

  /** Compares the host's account at the end with what was sent on the way, and with each device's last update. */
  audit({ update, history }, lastUpdates) {
    for (const [moves, events] of this.events) {
      if (!same(history[moves - 1], events)) this.fault('lost', `move ${moves} is not in the host's history as told`)
    }
    for (const [device, last] of lastUpdates.entries()) {
      if (last.moves === update.moves && same(last.state, update.state)) continue
      this.fault('diverged', `device ${device} ended at move ${last.moves} with a state that is not the host's last`)
    }
  }

  /** Playing each order once from the revealed seed must give the host's game. No use where a bot stood in. */
  replay({ info, update, history }) {
    const diceKey = streamKey(update.seed, info.dice.contributions)
    let game = createGame({ board: info.board, rules: info.rules, players: info.players.length, diceKey })
    for (const [move, events] of history.entries()) {
      const order = this.orders[move]
      const decision = order && decide(game, order.seat, order.command)
      if (!same(decision?.events, events)) return this.fault('unordered', `nobody ordered move ${move} as played`)
      game = decision.game
    }
    if (!same(game.state, update.state)) this.fault('unordered', "the orders do not lead to the host's last state")
  }
}
