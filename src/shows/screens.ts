// What the three components in a show's `screen` folder are given. `Picture.vue` takes nothing.
import type { Seat } from '../engine/state'
import type { Token } from '../protocol/room-view'

/** `Player.vue` fills its parent, and stays mounted for all of one performer's steps. */
export interface PlayerProps<Task, Result> {
  /** A new one starts a step, which the component times by its own frames. Null from the answer until the next. */
  task: Task | null
  /** The last second of a calm show's step, in which to hand in what is half done. */
  isClosing?: boolean
  /** When one is added, it has the show's `revealMs` to itself. */
  results: readonly Result[]
  /** All the seats on stage, as the TV sees them. A watcher who plays along is not among them. */
  performers: readonly OnStage<Result>[]
}

export interface PlayerEmits<Answer> {
  /** Once a step, within the show's `allowedMs`. */
  answer: [answer: Answer]
  /** For those who watch, so it must give nothing away. At most 32 numbers. */
  progress: [progress: number[]]
}

export interface OnStage<Result> {
  seat: Seat
  name: string
  token: Token
  /** `answered` has handed in a step whose result waits for the others. */
  status: 'waiting' | 'playing' | 'answered' | 'done'
  results: readonly Result[]
  /** The latest that was told of the step under way. Bots tell none. */
  progress: readonly number[]
  score: number
}

/** `Tv.vue` fills its parent: the TV's stage, or the screen of someone who is not performing. */
export interface TvProps<Result> {
  performers: readonly OnStage<Result>[]
}
