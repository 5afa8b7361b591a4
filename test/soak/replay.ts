import { isDeepStrictEqual as same } from 'node:util'
import { decide, resolve } from '../../src/engine/decide'
import { streamKey } from '../../src/engine/dice/stream'
import { createGame } from '../../src/engine/game'
import { waitingOn } from '../../src/engine/question'
import { causeOf } from '../../src/engine/record/move-cause'

/** The protocol's promises are written out here, so that a change in the host cannot loosen the check. */
const SILENCE_MS = 10_000
const NEED_NO_PROMPT = ['resign', 'accept', 'decline']

export const startsTheClock = ({ type }) => type === 'auctionOpened' || type === 'bidPlaced'

/** Plays a game again from its revealed seed, and finds for each of the host's moves the one order that caused it. */
export class Replay {
  /** `overtaken` are the orders that were played although another seat had moved since they were chosen. */
  counts = { overtaken: 0, hostPasses: 0 }
  move = 0
  /** By seat, as a number of moves: when it last moved, and when the game last began to wait for it. */
  moved = []
  asked = []
  lastBid = 0

  constructor({ info, update, saved }, { orders, acknowledged, scores }) {
    const diceKey = streamKey(update.seed, info.dice.contributions)
    this.game = createGame({ board: info.board, rules: info.rules, players: info.players.length, diceKey })
    Object.assign(this, { saved, acknowledged, scores })
    /** Their answer was lost, so each may have been played once or not at all. */
    this.inDoubt = new Set(orders.filter(({ accepted, unrefused }) => !accepted && unrefused > 0))
  }

  /** False if nobody ordered these events as the next move. */
  step(events) {
    if (events[0].type === 'showJudged') return this.judge(events)
    const order = this.suspects().find(
      (each) => this.isCurrent(each) && same(decide(this.game, each.seat, each.command).events, events),
    )
    if (!order) return false
    this.inDoubt.delete(order)
    if (order.byHost) this.counts.hostPasses += 1
    if (order.prompt < this.move) this.counts.overtaken += 1
    if (events.some(startsTheClock)) this.lastBid = this.move
    this.play(order)
    this.moved[order.seat] = this.move
    return true
  }

  /** A show is paid by the scores that its players saw. */
  judge(events) {
    const cause = causeOf(this.game, events)
    const wereSeen = this.scores.some(({ moves, scores }) => moves === this.move && same(scores, events[0].scores))
    if (!wereSeen || !same(resolve(this.game, cause).events, events)) return false
    this.play(cause)
    return true
  }

  play(cause) {
    const waitedFor = waitingOn(this.game)
    this.game = resolve(this.game, cause).game
    this.move += 1
    for (const seat of waitingOn(this.game)) if (!waitedFor.includes(seat)) this.asked[seat] = this.move
  }

  suspects() {
    const { move, saved } = this
    if (this.acknowledged.has(move)) return [this.acknowledged.get(move)]
    const { by, playedMs } = saved.moves[move] ?? {}
    if (by?.standInFound === undefined) return [...this.inDoubt]
    // The save says that the host moved by itself. All that it may do is to pass, once the time to bid is up.
    const isDue = playedMs - saved.moves[this.lastBid].playedMs >= SILENCE_MS
    return isDue ? [{ seat: by.seat, prompt: move, command: { type: 'pass' }, byHost: true }] : []
  }

  /** An order counts only for the question that its player saw. */
  isCurrent({ seat, prompt, command }) {
    if (prompt > this.move) return false
    if (NEED_NO_PROMPT.includes(command.type)) return true
    return prompt >= (this.moved[seat] ?? 0) && (command.type === 'propose' || prompt >= (this.asked[seat] ?? 0))
  }
}
