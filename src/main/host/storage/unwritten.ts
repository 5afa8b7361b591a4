import { basename } from 'node:path'
import type { Log } from '../log-file'

/** Every file whose newest content is only in memory. Play goes on, so a failure is kept for a retry and never thrown. */
export class Unwritten {
  private readonly retries = new Map<string, () => void>()

  constructor(private readonly log: Log) {}

  get isEmpty(): boolean {
    return this.retries.size === 0
  }

  has(path: string): boolean {
    return this.retries.has(path)
  }

  attempt(path: string, write: () => void): void {
    try {
      write()
      this.forget(path)
    } catch (error) {
      this.keep(path, error, () => this.attempt(path, write))
    }
  }

  keep(path: string, error: unknown, retry: () => void): void {
    if (!this.has(path)) this.log(`Could not save to ${basename(path)}`, error)
    this.retries.set(path, retry)
  }

  forget(path: string): void {
    this.retries.delete(path)
  }

  retry(): void {
    for (const retry of [...this.retries.values()]) retry()
  }

  /** Gives the file up. A step that fails must not skip the next: a lock that is never released shuts the file away. */
  finish(path: string, ...steps: (() => void)[]): void {
    this.forget(path)
    for (const step of steps) {
      try {
        step()
      } catch (error) {
        this.log(`Could not close ${basename(path)}`, error)
      }
    }
  }
}
