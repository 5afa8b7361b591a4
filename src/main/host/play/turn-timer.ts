import type { Seating } from '../seats/seating'
import type { Match } from './match'

/**
 * How long the people whom the game waits for have to answer. Each new question has its own time.
 * A bidder who comes back to a continued game is asked anew, and so is a person who takes a bot's seat.
 * All times are on the game's clock.
 */
export class TurnTimer {
  askedAtMs = 0
  /** Infinity when they may take as long as they like. */
  dueAt = Infinity
  private timed = ''

  constructor(
    private readonly match: Match,
    private readonly seating: Seating,
    private readonly limits: { auctionMs: number; turnSeconds(): number | null },
  ) {}

  /** `shownAtMs` is when the screens have shown the last move. Nobody can bid before the auction has appeared. */
  follow(shownAtMs: number): void {
    const { question, clock } = this.match
    if (!question?.silence) {
      this.timed = ''
      this.dueAt = Infinity
      return
    }
    const isQuick = question.silence !== 'standIn'
    const limitMs = isQuick ? this.limits.auctionMs : (this.limits.turnSeconds() ?? Infinity) * 1000
    const bots = this.seating.players.filter(({ bot }) => bot).length
    const timed = [question.id, limitMs, bots, isQuick && this.seating.notBack(question.seats)].join()
    if (timed === this.timed) return
    this.timed = timed
    const followsABid = question.kind === 'auction' && question.bid !== null
    this.askedAtMs = isQuick && !followsABid ? Math.max(clock.ms, shownAtMs) : clock.ms
    this.dueAt = this.askedAtMs + limitMs
  }
}
