import { isDeepStrictEqual as same } from 'node:util'
import { Replay } from './replay'

/** What the players of one game asked for and were told, kept apart from the host so that it can be checked. */
export class Ledger {
  /** Every command that a player chose. Several seats may choose at the same prompt. */
  orders = []
  /** By move, counted from 0: the order that the host accepted as that move. */
  acknowledged = new Map()
  /** By the number of moves made: the state, and the events that led to it. */
  states = new Map()
  events = new Map()
  /** Each show's last scores as players saw them, with the number of moves made by then. */
  scores = []
  /** The most moves that the host has told anyone of. */
  told = 0
  /** Why the host refused a command that was no repeat. */
  refusals = []
  faults = []

  fault(kind, detail) {
    this.faults.push({ kind, detail })
  }

  /** `unrefused` counts the times that it was sent and not refused. */
  order(choice) {
    const order = { ...choice, unrefused: 0, accepted: false }
    this.orders.push(order)
    return order
  }

  acknowledge(order, move) {
    if (order.accepted) this.fault('twice', `seat ${order.seat}'s command at prompt ${order.prompt} was accepted twice`)
    if (this.acknowledged.has(move)) this.fault('lost', `two commands were accepted as move ${move}`)
    order.accepted = true
    this.acknowledged.set(move, order)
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

  witnessScores({ moves }, performers) {
    this.scores.push({ moves, scores: performers.map(({ seat, score }) => ({ seat, score })) })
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

  /**
   * Playing the orders, each once at most, must give the host's game. No use where a bot stood in.
   * `account.saved` is the game's save, which says when the host passed for a silent bidder.
   */
  replay(account) {
    const replay = new Replay(account, this)
    if (!account.history.every((events) => replay.step(events)))
      this.fault('unordered', `nobody ordered move ${replay.move} as played`)
    else if (!same(replay.game.state, account.update.state))
      this.fault('unordered', "the orders do not lead to the host's last state")
    return replay.counts
  }
}
