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

/** The page that was given a task, and when in real time, which goes on while the game's clock stands still. */
interface Look {
  page: string
  atMs: number
}

/** One part in a show: a seat's, or that of a watcher who plays along. Its deadlines are on the game's clock. */
export class Performer {
  status: PerformerView['status']
  /** When the step that is offered or begun runs out. */
  dueAt = Infinity
  /** What was answered, or what a bot is about to. */
  answer: unknown = null
  readonly routine: Routine
  /** Null until the person has begun. */
  private look: Look | null = null
  private seatsBot: BotLevel | null

  constructor(
    readonly show: Show,
    readonly seat: Seat | null,
    public bot: BotLevel | null,
  ) {
    this.seatsBot = bot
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
    if (stance === 'out') return void this.stop()
    if (!this.isBeforeTheShow) return 'stale'
    this.bot = null
    this.status = stance
  }

  /** Nobody waits for a seat that gets a stand-in, and a person who is back in time performs after all. */
  followSeat(bot: BotLevel | null): void {
    if (bot === this.seatsBot) return
    this.seatsBot = bot
    if (bot) return this.stop()
    if (!this.bot || !this.isBeforeTheShow) return
    this.bot = null
    this.status = 'unready'
  }

  become(status: Performer['status'], dueAt = Infinity): void {
    this.status = status
    this.dueAt = dueAt
  }

  /** The same page may ask again after a dropped line, and gets no more time for that. */
  begin(look: Look, dueAt: number): Refusal | undefined {
    if (this.status === 'begun') return this.show.oneLook && this.look?.page !== look.page ? 'noSecondTry' : undefined
    this.look = look
    this.become('begun', dueAt)
  }

  receive(sent: unknown, atMs: number): Refusal | undefined {
    if (this.status !== 'begun' || !this.look) return 'stale'
    const { success, data } = this.show.answerSchema.safeParse(sent)
    if (!success) return 'badMessage'
    const couldBePlayed = this.show.playedMs(this.routine.task, data) <= atMs - this.look.atMs + DRIFT_MS
    this.hand(couldBePlayed ? data : null)
  }

  runOut(): void {
    if (this.status === 'begun') this.hand(this.bot ? this.answer : null)
    else this.stop()
  }

  settle(others: readonly unknown[]): void {
    this.routine.settle(this.status === 'answered' ? this.answer : null, others)
    this.become(this.routine.task === null ? 'done' : 'queued')
  }

  /** Who never began scores as an easy bot would, and who did keeps what they had. An answer that is in stands. */
  private stop(): void {
    if (this.bot || this.status === 'answered') return
    if (this.look || this.seat === null) return this.become('done')
    this.bot = 'easy'
    this.become(this.isBeforeTheShow ? 'ready' : 'queued')
  }

  private hand(answer: unknown): void {
    this.answer = answer
    this.become('answered')
  }
}
