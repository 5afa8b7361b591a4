import { stateAfter } from '../../../engine/apply-event'
import type { GameEvent } from '../../../engine/events'
import type { State } from '../../../engine/state'
import type { Update } from '../../../protocol/host-messages'
import { eventMs, type Speed } from '../../../protocol/pacing'

/** The event that is being acted out. It changes the shown state only when its time is up. */
export interface Beat {
  event: GameEvent
  ms: number
}

export interface Frame {
  state: State
  /** The number of moves that have been shown in full. */
  moves: number
  /** The events of the next move that are already part of `state`. */
  played: readonly GameEvent[]
  /** Null when the screen shows the host's state. */
  beat: Beat | null
}

type Step = Pick<Update, 'moves' | 'events' | 'state'>

/** With this much waiting behind the move being shown, the queue runs at double speed. */
const DOUBLE_SPEED_AT_MS = 1500
/** Further behind than this, hurrying would only be a blur. */
const MOST_MOVES_WAITING = 12

/** Leads the shown state to the latest, one event at a time. Every move ends on the state that the host sent. */
export class AnimationQueue {
  private waiting: Step[] = []
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private frame: Frame,
    private readonly speed: () => Speed,
    private readonly show: (frame: Frame) => void,
  ) {}

  push(update: Step): void {
    const last = this.waiting.at(-1)
    const known = (last ?? this.frame).moves
    if (last && update.moves === known) {
      this.waiting[this.waiting.length - 1] = { ...last, state: update.state }
    } else if (update.moves !== known + 1 || update.events.length === 0 || this.waiting.length >= MOST_MOVES_WAITING) {
      this.jumpTo(update)
    } else {
      this.waiting.push(update)
      if (!last) this.advance()
    }
  }

  skip(): void {
    const last = this.waiting.at(-1)
    if (last) this.jumpTo(last)
  }

  private jumpTo(step: Step): void {
    clearTimeout(this.timer)
    this.waiting = []
    this.frame = restingAt(step)
    this.show(this.frame)
  }

  private advance(): void {
    const [step] = this.waiting
    const event = step?.events[this.frame.played.length]
    if (!step) return this.show(this.frame)
    if (!event) {
      this.waiting.shift()
      this.frame = restingAt(step)
      return this.advance()
    }
    const ms = eventMs(event, this.speed()) / this.hurry()
    if (ms === 0) return this.skip()
    this.frame = { ...this.frame, beat: { event, ms } }
    this.timer = setTimeout(() => this.finish(event), ms)
    this.show(this.frame)
  }

  private finish(event: GameEvent): void {
    const { state, moves, played } = this.frame
    this.frame = { state: stateAfter(state, [event]), moves, played: [...played, event], beat: null }
    this.advance()
  }

  private hurry(): number {
    const behind = this.waiting.slice(1).flatMap(({ events }) => events)
    return 1 + behind.reduce((ms, event) => ms + eventMs(event, this.speed()), 0) / DOUBLE_SPEED_AT_MS
  }
}

export function restingAt({ state, moves }: Step): Frame {
  return { state, moves, played: [], beat: null }
}
