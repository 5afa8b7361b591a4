import type { BotLevel } from '../../../engine/bots/levels'
import { seededRandom } from '../../../engine/bots/random'
import type { Judging } from '../../../engine/rules/shows'
import { remainingSeats, type Seat } from '../../../engine/state'
import { SPEED_FACTORS } from '../../../protocol/pacing'
import { scoresAmongBots } from '../../../shows/among-bots'
import { nextShow } from '../../../shows/running-order'
import type { Show } from '../../../shows/show'
import type { Match } from '../play/match'
import type { Venue } from '../play/referee'
import { hasStandIn } from '../seats/seat-status'
import { newId } from '../secrets'
import { Performer } from './performer'
import { ShowRun } from './show-run'

/** A watcher's crowd points, for each player whom they do no worse than. */
const POINTS_PER_PLAYER = 2

/**
 * Puts on a show whenever the game asks for one. Nothing of it is stored until it is judged, in a single move,
 * so after a pause or a crash it begins anew and is never paid twice.
 */
export class ShowRunner {
  run: ShowRun | null = null
  private askedBy = ''

  constructor(
    private readonly match: Match,
    private readonly venue: Venue,
  ) {}

  /** After every change in the room. `shownAtMs` is when the screens have shown the last move. */
  follow(shownAtMs: number): void {
    const { question, clock } = this.match
    const { paused, calmShows } = this.venue.settings
    if (question?.kind !== 'show' || paused) return void (this.run = null)
    const { id, seats } = question
    if (this.askedBy !== id || (calmShows && !this.run?.show.calm)) this.run = null
    this.run ??= this.open(seats, Math.max(clock.ms, shownAtMs))
    this.askedBy = id
    this.run.players = this.run.players.filter(({ seat }) => seats.includes(seat as Seat))
    for (const player of this.run.players) player.followSeat(this.botAt(player.seat as Seat))
    if (clock.running) this.run.advance(clock.ms)
  }

  /** The scores of the run, which ends with that. Without one, bots play all of the show at once. */
  conclude(): Judging {
    const { run, match } = this
    const seats = match.waiting
    const show = run?.show ?? this.showFor(seats)
    const levels = seats.map((seat) => this.botAt(seat) ?? 'easy')
    const isPlayed = run !== null && run.judgedAt < Infinity
    const scores = isPlayed
      ? run.players.map(({ routine }) => routine.score)
      : scoresAmongBots(show, levels, seededRandom(newId()))
    if (run) this.rewardWatchers(run, scores)
    this.run = null
    return { scores: match.state.players.map((_, seat) => scores[seats.indexOf(seat)] ?? 0), name: show.name }
  }

  private rewardWatchers({ watchers }: ShowRun, scores: readonly number[]): void {
    const points = new Map<string, number>()
    for (const [device, { routine }] of watchers) {
      const matched = scores.filter((score) => score <= routine.score).length
      if (routine.score > 0 && matched > 0) points.set(device, POINTS_PER_PLAYER * matched)
    }
    if (points.size > 0) this.venue.crowd.award(points)
  }

  private open(seats: readonly Seat[], openedAt: number): ShowRun {
    const { seating, settings, timing } = this.venue
    const show = this.showFor(seats)
    const players = seats.map((seat) => new Performer(show, seat, this.botAt(seat)))
    const screensAt = (seat: Seat) => (seating.at(seat).bot ? [] : [seating.at(seat).device])
    return new ShowRun(show, players, openedAt, {
      timing,
      deviceAt: (seat) => seating.at(seat).device,
      isOneScreen: () => new Set(remainingSeats(this.match.state).flatMap(screensAt)).size <= 1,
      paceFactor: () => SPEED_FACTORS[settings.pace],
    })
  }

  /** It follows from a hash of the game's seed, so a show that begins anew is the same one. */
  private showFor(seats: readonly Seat[]): Show {
    const { moves, journal } = this.match
    const earlier = moves.flatMap(({ events: [first] }) => (first?.type === 'showJudged' ? [first.name] : []))
    const billing = { players: seats.length, calmOnly: this.venue.settings.calmShows, earlier }
    return nextShow(billing, seededRandom(`${journal.saved.header.seed}/show/${earlier.length}`))
  }

  private botAt(seat: Seat): BotLevel | null {
    const { bot, status } = this.venue.seating.at(seat)
    return bot ?? (hasStandIn(status) ? 'easy' : null)
  }
}
