import type { BotLevel } from '../engine/bots/levels'
import type { Random } from '../engine/bots/random'
import type { Show } from './show'

/** One performer's way through a show, step by step. It knows no time. */
export class Routine<Task = unknown, Answer = unknown, Result = unknown> {
  results: readonly Result[] = []
  /** Null once the last step is played. */
  task: Task | null

  constructor(
    readonly show: Show<Task, Answer, Result>,
    private readonly random: Random,
  ) {
    this.task = show.task(random, [])
  }

  get score(): number {
    return this.show.score(this.results)
  }

  botAnswer(level: BotLevel): Answer | null {
    return this.task === null ? null : this.show.botAnswer(level, this.task, this.results, this.random)
  }

  settle(answer: Answer | null, others: readonly (Answer | null)[] = []): void {
    const { show, task, results, random } = this
    if (task === null) return
    this.results = [...results, show.result({ task, answer, others, random })]
    this.task = show.task(random, this.results)
  }
}

/** Settles one step for all, given their answers in the same order. */
export function settleAll(routines: readonly Routine[], answers: readonly unknown[]): void {
  for (const [index, routine] of routines.entries()) {
    routine.settle(answers[index], routine.show.together ? answers.filter((_, other) => other !== index) : [])
  }
}
