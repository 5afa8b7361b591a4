import type { Seat } from '../../../engine/state'
import { LIMITS } from '../../../protocol/limits'
import type { Show } from '../../../shows/show'
import { newId } from '../secrets'
import type { Timing } from '../time/timing'
import { Performer } from './performer'

/** All that a run needs to know of the room, as it is at that moment. */
export interface Surroundings {
  timing: Timing
  deviceAt(seat: Seat): string | null
  /** All of the game's people are at one screen, so a wait holds up nobody else. */
  isOneScreen(): boolean
  /** From 1 down to 0, by the room's pace. */
  paceFactor(): number
}

/** One show from its count to its scores. It only changes when it is told the time, which is the game's. */
export class ShowRun {
  readonly id = newId()
  /** By device. They hold nobody up, and change nobody's result. */
  readonly watchers = new Map<string, Performer>()
  hasBegun = false
  /** When the last of the players' results came, and when the last of them was done. */
  private resultAt = 0
  private doneAt = Infinity

  constructor(
    readonly show: Show,
    public players: Performer[],
    private readonly openedAt: number,
    private readonly room: Surroundings,
  ) {}

  /** When it begins, unless somebody changes their mind. */
  get beginsAt(): number {
    const { timing, paceFactor } = this.room
    if (this.players.some(({ status }) => status === 'trying')) return this.openedAt + timing.showTryMs
    if (this.players.some(({ status }) => status === 'unready')) return this.openedAt + timing.showCountMs
    return this.openedAt + timing.showTitleMs * paceFactor()
  }

  /** Infinity while any player is still performing. The last result is shown first. */
  get judgedAt(): number {
    const hasPeople = this.players.some(({ bot }) => !bot)
    const revealMs = this.show.revealMs * (hasPeople ? 1 : this.room.paceFactor())
    const isWatcherPlaying = [...this.watchers.values()].some(({ status }) => status === 'begun')
    return this.doneAt + Math.max(revealMs, isWatcherPlaying ? this.room.timing.showLagMs : 0)
  }

  /** When `advance` next has something to do. */
  get nextAt(): number {
    return this.hasBegun ? Math.min(...this.everyone.map(({ dueAt }) => dueAt)) : this.beginsAt
  }

  /** A watcher can also come in once the show has begun. */
  joinIn(device: string): void {
    if (this.watchers.has(device) || this.watchers.size >= LIMITS.watchersRemembered) return
    this.watchers.set(device, new Performer(this.show, null, null))
  }

  /** For a step that the performer begins now. */
  deadlineFor({ routine }: Performer, now: number): number {
    return now + this.show.allowedMs(routine.task) + this.room.timing.showLagMs + this.patienceMs
  }

  /** What its device may still spend on a step that is begun. */
  msLeftFor({ routine, dueAt }: Performer, now: number): number {
    return Math.max(0, Math.min(this.show.allowedMs(routine.task), dueAt - now - this.room.timing.showLagMs))
  }

  advance(now: number): void {
    if (!this.hasBegun && this.beginsAt > now) return
    this.hasBegun = true
    for (const performer of this.everyone) if (performer.isBeforeTheShow) performer.become('queued')
    do {
      for (const performer of this.everyone) if (performer.dueAt <= now) performer.runOut()
      this.settleAnswers(now)
      this.callTheQueued(now)
      this.hurryBots(now)
    } while (this.nextAt <= now)
    if (this.players.every(({ status }) => status === 'done')) this.doneAt = Math.min(this.doneAt, now)
  }

  private get everyone(): Performer[] {
    return [...this.players, ...this.watchers.values()]
  }

  /** A line that dies silently is then noticed, which stops the game's clock, before a step is lost. */
  private get patienceMs(): number {
    return this.room.isOneScreen() ? this.room.timing.showAloneMs : 0
  }

  private settleAnswers(now: number): void {
    if (!this.show.together) {
      for (const performer of this.everyone) if (performer.status === 'answered') performer.settle([])
      return
    }
    const answered = this.players.filter(({ status }) => status === 'answered')
    const watching = [...this.watchers.values()].filter(({ status }) => status !== 'done')
    const areAllIn = this.players.every(({ status }) => status === 'answered' || status === 'done')
    if (!areAllIn || answered.length === 0) return
    this.resultAt = now
    const answersBut = (own: Performer) => answered.filter((each) => each !== own).map(({ answer }) => answer)
    for (const performer of [...answered, ...watching]) performer.settle(answersBut(performer))
  }

  /** People at one screen take turns, in the order of their seats. */
  private callTheQueued(now: number): void {
    const { timing } = this.room
    for (const performer of this.everyone) {
      if (performer.status !== 'queued') continue
      const sharing = this.sharingScreenWith(performer)
      if (sharing.some(({ isAtTheScreen }) => isAtTheScreen)) continue
      const isFirstStep = performer.routine.results.length === 0
      const calledAt = isFirstStep ? now : now + this.show.revealMs
      const waitMs = sharing.length > 0 ? timing.showHandoverMs : timing.showBeginMs
      if (performer.bot) this.planBotsStep(performer, calledAt)
      else performer.become('offered', calledAt + waitMs + (isFirstStep ? 0 : this.patienceMs))
    }
  }

  private sharingScreenWith(performer: Performer): Performer[] {
    const screenOf = ({ seat, bot }: Performer) => (seat === null || bot ? null : this.room.deviceAt(seat))
    const screen = screenOf(performer)
    return screen === null ? [] : this.players.filter((other) => other !== performer && screenOf(other) === screen)
  }

  private planBotsStep(performer: Performer, calledAt: number): void {
    const { routine, bot } = performer
    performer.answer = bot && routine.botAnswer(bot)
    const playedMs = Math.max(this.show.playedMs(routine.task, performer.answer), this.room.timing.showBotStepMs)
    performer.become('begun', calledAt + playedMs)
  }

  /** Bots perform at a person's pace while there is one to race, and nobody waits for them after that. */
  private hurryBots(now: number): void {
    const isPersonPerforming = this.players.some(({ bot, isAtTheScreen }) => !bot && isAtTheScreen)
    if (isPersonPerforming) return
    const { timing, paceFactor } = this.room
    const revealEndsAt = this.resultAt > 0 ? this.resultAt + this.show.revealMs * paceFactor() : now
    const soon = Math.max(now, revealEndsAt) + (timing.showBotStepMs / 2) * paceFactor()
    for (const bot of this.players) if (bot.status === 'begun') bot.dueAt = Math.min(bot.dueAt, soon)
  }
}
