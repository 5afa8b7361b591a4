import type { BotLevel } from '../../../engine/bots/levels'
import { seededRandom } from '../../../engine/bots/random'
import type { Seat } from '../../../engine/state'
import type { Refusal } from '../../../protocol/refusals'
import type { PerformerView, Stance } from '../../../protocol/shows'
import { Routine } from '../../../shows/routine'
import type { Show } from '../../../shows/show'
import { newId } from '../secrets'

/** A device's clock and the host's do not tick quite alike. */
const DRIFT_MS = 250

/** One part in a show: a seat's, or that of a watcher who plays along. Its deadlines are on the game's clock. */
export class Performer {
  status: PerformerView['status']
  /** When the step that is offered or begun runs out. */
  dueAt = Infinity
  /** What was answered, or what a bot is about to. */
  answer: unknown = null
  readonly routine: Routine
  /** The page that was given the task, and when on the host's clock, which never stands still. */
  private look: { page: string; atMs: number } | null = null

  constructor(
    readonly show: Show,
    readonly seat: Seat | null,
    public bot: BotLevel | null,
  ) {
    this.status = bot ? 'ready' : 'unready'
    this.routine = new Routine(show, seededRandom(newId()))
  }

  get view(): PerformerView {
    const { seat, status, bot, routine } = this
    return { seat, status, byBot: bot !== null, results: [...routine.results], score: routine.score }
  }

  get isAtTheScreen(): boolean {
    return this.status === 'offered' || this.status === 'begun'
  }

  get isBeforeTheShow(): boolean {
    return this.status === 'unready' || this.status === 'trying' || this.status === 'ready'
  }

  take(stance: Stance): Refusal | undefined {
    if (stance === 'out' && !this.look) return void this.leaveToBot()
    if (stance === 'out' || !this.isBeforeTheShow) return 'stale'
    this.bot = null
    this.status = stance
  }

  /** Who never begins scores as an easy bot would. A watcher is simply out. */
  leaveToBot(): void {
    if (this.seat === null) return this.become('done')
    this.bot ??= 'easy'
    this.become(this.isBeforeTheShow ? 'ready' : 'queued')
  }

  become(status: Performer['status'], dueAt = Infinity): void {
    this.status = status
    this.dueAt = dueAt
  }

  /** The same page may ask again after a dropped line. Another has been reloaded, which gives no second try. */
  begin(page: string, hostMs: number, dueAt: number): Refusal | undefined {
    if (this.status === 'offered') {
      this.look = { page, atMs: hostMs }
      return void this.become('begun', dueAt)
    }
    if (this.status !== 'begun') return 'stale'
    if (this.look?.page === page || !this.show.oneLook) return
    this.hand(null)
    return 'noSecondTry'
  }

  receive(sent: unknown, hostMs: number): Refusal | undefined {
    if (this.status !== 'begun' || !this.look) return 'stale'
    const { success, data } = this.show.answerSchema.safeParse(sent)
    if (!success) return 'badMessage'
    const couldBePlayed = this.show.playedMs(this.routine.task, data) <= hostMs - this.look.atMs + DRIFT_MS
    this.hand(couldBePlayed ? data : null)
  }

  /** Its deadline has come. Who has begun and then stops keeps what they had. */
  runOut(): void {
    if (this.status === 'begun') this.hand(this.bot ? this.answer : null)
    else if (this.look) this.become('done')
    else this.leaveToBot()
  }

  settle(others: readonly unknown[]): void {
    this.routine.settle(this.status === 'answered' ? this.answer : null, others)
    this.become(this.routine.task === null ? 'done' : 'queued')
  }

  private hand(answer: unknown): void {
    this.answer = answer
    this.become('answered')
  }
}
