/** The work on files that goes on between requests, one task at a time for each subject. */
export class TaskQueue {
  /** The host is stopping, so work that can be left for the next start is. */
  stopping = false
  private readonly running = new Set<Promise<unknown>>()
  private readonly lastOn = new Map<string, Promise<unknown>>()

  get busy(): boolean {
    return this.running.size > 0
  }

  /** Whoever starts the work also sees to its failure. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    const ended: Promise<unknown> = work.catch(() => {}).then(() => this.running.delete(ended))
    this.running.add(ended)
    return work
  }

  /** Begins once all earlier work on the same subject, such as a file, has ended. */
  inTurn<Result>(subject: string, work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.track((this.lastOn.get(subject) ?? Promise.resolve()).then(work))
    const ended: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.lastOn.get(subject) === ended && this.lastOn.delete(subject))
    this.lastOn.set(subject, ended)
    return result
  }

  async settled(): Promise<void> {
    while (this.busy) await Promise.all(this.running)
  }
}
