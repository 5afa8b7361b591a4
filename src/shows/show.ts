// What a show is. Its logic is pure, and runs on the host, for bots in self-play, and on a device that tries it alone.
import type * as z from 'zod'
import type { BotLevel } from '../engine/bots/levels'
import type { Random } from '../engine/bots/random'

/** One performer's step, once it is over. */
export interface PlayedStep<Task, Answer> {
  task: Task
  /** Null if it was late, or came sooner than it could have been played. */
  answer: Answer | null
  /** The rivals' answers to the same step. Empty unless the show is played `together`. */
  others: readonly (Answer | null)[]
  random: Random
}

/**
 * A few steps. For each, one performer alone is given a task, and answers it. All may then see its result.
 * Every performer has a challenge of their own, so tasks must be equally hard whatever the luck.
 */
export interface Show<Task = unknown, Answer = unknown, Result = unknown> {
  /** Also the name of its folder. Saves keep it. */
  name: string
  /** Nothing in it is against the clock. */
  calm: boolean
  fewestPlayers: number
  /** A step's results wait for everybody's answer. */
  together: boolean
  /** A second look at a task would help, so a reload loses that step. */
  oneLook: boolean
  /** How long a result is shown before the next step. */
  revealMs: number
  answerSchema: z.ZodType<Answer>
  /** Null when the performer is done. */
  task(random: Random, earlier: readonly Result[]): Task | null
  /** The most time that the step takes on the device. */
  allowedMs(task: Task): number
  /** The least time that it takes to play this answer. */
  playedMs(task: Task, answer: Answer): number
  result(step: PlayedStep<Task, Answer>): Result
  /** A whole number, and higher is better. */
  score(results: readonly Result[]): number
  botAnswer(level: BotLevel, task: Task, earlier: readonly Result[], random: Random): Answer
}
