import type { Command } from '../../../engine/commands'
import type { Move } from '../../../engine/events'
import type { Seat } from '../../../engine/state'
import { botDelayMs } from '../../../protocol/pacing'
import type { Refusal } from '../../../protocol/refusals'
import type { RoomView, Standstill } from '../../../protocol/room-view'
import type { Crowd } from '../crowd/crowd'
import type { Connections } from '../rooms/connections'
import type { Seated, Seating } from '../seats/seating'
import { announceShow } from '../shows/announce-show'
import { ShowRunner } from '../shows/show-runner'
import type { Settings } from '../storage/room-files'
import type { Alarm, Clock } from '../time/clock'
import type { Timing } from '../time/timing'
import { Announcer } from './announcer'
import { Attendance } from './attendance'
import { Autoplay } from './autoplay'
import { BotsAlone } from './bots-alone'
import type { Match, Order } from './match'
import { StopVote } from './stop-vote'
import { TurnTimer } from './turn-timer'

/** Bots that finish a game make this many moves at a time, so that other rooms never wait. */
const FINISHING_MOVES = 50

/** All that a game needs of the room around it. */
export interface Venue {
  seating: Seating
  connections: Connections
  settings: Readonly<Settings>
  crowd: Crowd
  hostClock: Clock
  timing: Timing
  /** Does something unasked, after which the room saves and tells. */
  change(act: () => void): void
}

/** Keeps one match going: runs its clock while people can play, and makes each move as it falls due. */
export class Referee {
  readonly attendance: Attendance
  readonly stopVote: StopVote
  readonly botsAlone: BotsAlone
  readonly shows: ShowRunner
  standstill: Standstill | null = null
  private readonly turnTimer: TurnTimer
  private readonly autoplay: Autoplay
  private readonly announcer: Announcer
  private readonly playAlarm: Alarm
  private readonly voteAlarm: Alarm

  constructor(
    readonly match: Match,
    private readonly venue: Venue,
    botsAlone: RoomView['botsAlone'],
  ) {
    const { seating, connections, settings, hostClock, timing } = venue
    const turnSeconds = (): number | null => (this.attendance.people().length > 0 ? settings.turnSeconds : null)
    this.turnTimer = new TurnTimer(match, seating, { auctionMs: timing.auctionMs, turnSeconds })
    this.attendance = new Attendance(match, seating)
    this.stopVote = new StopVote(this.attendance.people(), hostClock, timing.reloadMs)
    this.botsAlone = new BotsAlone(match, seating, botsAlone)
    this.autoplay = new Autoplay(match, seating, this.turnTimer, () => settings.pace, timing)
    this.announcer = new Announcer(match, this.turnTimer, connections)
    this.shows = new ShowRunner(match, venue)
    this.playAlarm = match.clock.alarm(() => venue.change(() => this.playWhatIsDue()))
    this.voteAlarm = hostClock.alarm(() => venue.change(() => {}))
  }

  /** A person's own move. */
  command(seat: Seat, command: Command, prompt: number | undefined): Refusal | undefined {
    if (this.match.prompts.isStale(seat, command, prompt)) return 'stale'
    if (this.venue.settings.paused && command.type !== 'resign') return 'paused'
    const refusal = this.play({ seat, command })
    if (refusal) return refusal
    this.attendance.noteSignOfLife()
    this.venue.seating.note('standInDismissed', [this.venue.seating.at(seat)])
  }

  play(order: Order): Refusal | undefined {
    const move = this.match.play(order)
    if (typeof move === 'string') return move
    this.announce(move)
  }

  /** Draws the consequences of whatever has changed, and sets the alarms for what comes next. */
  review(): void {
    const { match, attendance, stopVote, botsAlone } = this
    const people = match.isOver ? [] : attendance.people()
    stopVote.count(people, (seat) => attendance.isConnected(seat))
    if (stopVote.isAgreed) this.play('agreed')
    if (match.isOver) {
      stopVote.withdraw()
      botsAlone.end()
    } else if (people.length === 0 && !botsAlone.mode) {
      botsAlone.begin()
    }
    this.turnTimer.follow(this.autoplay.shownAtMs)
    this.standstill = this.findStandstill()
    match.clock.run(!match.isOver && !this.standstill)
    this.shows.follow(this.autoplay.shownAtMs)
    const gracesEndAt = this.venue.seating.players.map((player) => this.graceEndsAt(player))
    this.playAlarm.set(Math.min(this.nextMoveAt(), this.shows.run?.nextAt ?? Infinity, ...gracesEndAt))
    this.voteAlarm.set(stopVote.nextChangeAt)
  }

  tell(): void {
    this.announcer.tellWhatIsMissing()
    if (this.shows.run) announceShow(this.shows.run, this.match, this.venue.connections)
  }

  close(): void {
    this.match.clock.run(false)
    this.voteAlarm.set(Infinity)
    this.match.journal.close()
  }

  private findStandstill(): Standstill | null {
    const { settings, connections } = this.venue
    if (this.match.isOver) return null
    if (settings.paused) return { reason: 'paused', seats: [] }
    const needsNobody = this.botsAlone.mode === 'asking' || this.botsAlone.mode === 'finishing'
    return needsNobody ? null : this.attendance.standstill(!connections.isEmpty)
  }

  private graceEndsAt({ status }: Seated): number {
    return status.is === 'away' ? status.sinceMs + this.venue.timing.graceMs : Infinity
  }

  private nextMoveAt(): number {
    const { mode } = this.botsAlone
    if (mode === 'finishing') return 0
    // The question is asked once the knockout has been shown.
    if (mode === 'asking') return this.autoplay.shownAtMs + this.venue.timing.askToWatchMs
    return Math.min(this.autoplay.next().dueAt, this.shows.run?.judgedAt ?? Infinity)
  }

  private playWhatIsDue(): void {
    const { seating } = this.venue
    const now = this.match.clock.ms
    const outOfGrace = seating.players.filter((player) => this.graceEndsAt(player) <= now)
    seating.note('graceOver', outOfGrace)
    if (this.nextMoveAt() > now) return
    if (this.botsAlone.mode === 'asking') this.botsAlone.stopAsking()
    else if (this.botsAlone.mode === 'finishing') this.finishSome()
    else this.announce(this.playAutomatically())
  }

  /** Nobody sees these moves, so only the last is sent. The clock counts the time that they would have taken. */
  private finishSome(): void {
    for (let count = 0; count < FINISHING_MOVES; count++) {
      const move = this.playAutomatically()
      if (this.match.isOver) return this.announce(move)
      this.match.clock.skip(botDelayMs(move, 'normal'))
      this.autoplay.noteMove([])
    }
  }

  private playAutomatically(): Move {
    const order = this.nextOrder()
    const move = this.match.play(order)
    if (typeof move === 'string') throw new Error(`${JSON.stringify(order)} was refused: ${move}`)
    return move
  }

  private nextOrder(): Order {
    if (this.botsAlone.hasGoneOnTooLong) return 'agreed'
    const errand = this.autoplay.next()
    const isShowOver = this.match.question?.kind === 'show' && errand.dueAt > this.match.clock.ms
    return isShowOver ? this.shows.conclude() : errand.order()
  }

  private announce(move: Move): void {
    this.autoplay.noteMove(move)
    this.announcer.tellMove(move)
  }
}
