import { rivalOf } from '../../../engine/bots/cast'
import { seededRandom } from '../../../engine/bots/random'
import { nextToAct } from '../../../engine/bots/self-play'
import { standInCommand } from '../../../engine/bots/stand-in'
import { chooseCommand } from '../../../engine/bots/strategies'
import { answerToTrade } from '../../../engine/bots/trade-answer'
import type { Command } from '../../../engine/commands'
import type { Move } from '../../../engine/events'
import { publicView } from '../../../engine/game'
import { answerableTrades } from '../../../engine/question'
import { playerAt, type Seat, type Trade } from '../../../engine/state'
import { botDelayMs, type Speed } from '../../../protocol/pacing'
import { hasStandIn } from '../seats/seat-status'
import type { Seating } from '../seats/seating'
import { newId } from '../secrets'
import type { Timing } from '../time/timing'
import type { Match, Order } from './match'
import type { TurnTimer } from './turn-timer'

/** A move that no person makes, and when on the game's clock it is due. */
export interface Errand {
  dueAt: number
  order(): Order
}

/** Plans the moves of bots, of stand-ins and of the clock. It makes none itself. */
export class Autoplay {
  /** When the screens have shown the last move. */
  shownAtMs = 0
  /** By number: when each open proposal was made. */
  private proposedAtMs = new Map<number, number>()
  private readonly random = seededRandom(newId())

  constructor(
    private readonly match: Match,
    private readonly seating: Seating,
    private readonly turnTimer: TurnTimer,
    private readonly pace: () => Speed,
    private readonly timing: Timing,
  ) {
    this.noteMove([])
  }

  noteMove(move: Move): void {
    const { clock, state } = this.match
    const now = clock.ms
    this.shownAtMs = now + Math.round(botDelayMs(move, this.pace()))
    this.proposedAtMs = new Map(state.trades?.map(({ id }) => [id, this.proposedAtMs.get(id) ?? now]))
    this.turnTimer.follow(this.shownAtMs)
  }

  /** The one that is due first. Its `dueAt` is Infinity when the game can only wait for people. */
  next(): Errand {
    const { question, game, timeUpAt } = this.match
    const waiting = question?.silence ? question.seats : []
    const answerable = answerableTrades(game)
    const errands: Errand[] = [
      { dueAt: timeUpAt, order: () => 'timeUp' },
      ...answerable.map((trade) => ({ dueAt: this.answerDueAt(trade), order: () => this.answerTo(trade) })),
      ...waiting.map((seat) => ({ dueAt: this.moveDueAt(seat), order: () => this.moveFor(this.byLot(seat)) })),
    ]
    return errands.reduce((first, errand) => (errand.dueAt < first.dueAt ? errand : first))
  }

  private playsItself(seat: Seat): boolean {
    const { status } = this.seating.at(seat)
    return status.is === 'bot' || hasStandIn(status)
  }

  private moveDueAt(seat: Seat): number {
    if (this.seating.at(seat).status.is === 'awaited') return Infinity
    if (!this.playsItself(seat)) return Math.max(this.shownAtMs, this.turnTimer.dueAt)
    // Where several are asked at once, the people among them get a head start.
    const personIsAsked = this.match.waiting.some((other) => this.seating.at(other).status.is === 'here')
    return Math.max(this.shownAtMs, personIsAsked ? this.turnTimer.askedAtMs + this.timing.botBidMs : 0)
  }

  /** An offer is answered before its receiver plays on. A person's lies until their turn runs out. */
  private answerDueAt({ id, to }: Trade): number {
    const beforeItsMove = this.match.waiting.includes(to) ? this.moveDueAt(to) : Infinity
    if (!this.playsItself(to)) return beforeItsMove
    const lookMs = this.pace() === 'instant' ? 0 : this.timing.botAnswerMs
    return Math.min(beforeItsMove, (this.proposedAtMs.get(id) ?? 0) + lookMs)
  }

  /** Bots that are asked at once are due at once, and the lowest seat must not always go first. */
  private byLot(seat: Seat): Seat {
    const bots = this.match.waiting.filter((each) => this.seating.at(each).bot)
    return bots.includes(seat) ? nextToAct(bots, this.random) : seat
  }

  private moveFor(seat: Seat): Order {
    const view = publicView(this.match.game)
    const player = this.seating.at(seat)
    if (player.bot) {
      const isPerson = (other: Seat) => this.seating.at(other).status.is === 'here'
      const options = { mayResign: true, seat, rival: rivalOf(player), isPerson }
      return { seat, command: chooseCommand(player.bot, view, this.random, options) }
    }
    return this.standInsOrder(seat, (allowance) => standInCommand(view, seat, allowance, this.random))
  }

  private answerTo(trade: Trade): Order {
    const { bot } = this.seating.at(trade.to)
    if (bot) return { seat: trade.to, command: answerToTrade(bot, publicView(this.match.game), trade) }
    return this.standInsOrder(trade.to, () => ({ type: 'decline', trade: trade.id, reason: 'standIn' }))
  }

  private standInsOrder(seat: Seat, choose: (allowance: number) => Command): Order {
    const { found, allowance } = this.match.standIns.purseOf(seat, playerAt(this.match.state, seat).pops)
    return { seat, command: choose(allowance), standInFound: found }
  }
}
