import fs from 'node:fs'
import { basename, dirname } from 'node:path'
import type { Log } from '../log-file'
import { encodeLine } from './journal-format'
import { SaveClaim } from './save-claim'

const SYNC_MS = 1000

export interface JournalOptions {
  log: Log
  retryMs: number
}

/**
 * Appends to one save. A line is with the system before `append` returns, so it outlives the process, and
 * is on the disk within a second. What cannot be written waits in memory until it can.
 */
export class Journal {
  readonly file: string
  onHealthChange: () => void = () => {}
  private descriptor: number | null = null
  private claim: SaveClaim | null
  private size: number
  private waiting: string
  private retry: NodeJS.Timeout | null = null
  private sync: NodeJS.Timeout | null = null

  constructor(
    private readonly path: string,
    private readonly options: JournalOptions,
    resumed?: { claim: SaveClaim; wholeBytes: number },
  ) {
    this.file = basename(path)
    this.claim = resumed?.claim ?? null
    this.size = resumed?.wholeBytes ?? 0
    this.waiting = resumed ? '\n' : ''
  }

  get failing(): boolean {
    return this.retry !== null
  }

  append(entry: Parameters<typeof encodeLine>[0]): void {
    this.waiting += encodeLine(entry)
    if (!this.failing) this.flush()
  }

  close(): void {
    if (this.failing) this.flush()
    clearInterval(this.retry ?? undefined)
    clearTimeout(this.sync ?? undefined)
    const { descriptor } = this
    if (descriptor !== null) {
      this.closeStep(() => fs.fdatasyncSync(descriptor))
      this.closeStep(() => fs.closeSync(descriptor))
    }
    this.closeStep(() => this.claim?.release())
  }

  /** A step that fails must not skip the next: a claim that is never released locks the save. */
  private closeStep(step: () => void): void {
    try {
      step()
    } catch (error) {
      this.options.log(`Could not close ${this.file}`, error)
    }
  }

  private flush(): void {
    try {
      this.write()
    } catch (error) {
      if (this.retry) return
      this.options.log(`Could not save to ${this.file}`, error)
      this.retry = setInterval(() => this.flush(), this.options.retryMs)
      this.onHealthChange()
      return
    }
    if (!this.retry) return
    clearInterval(this.retry)
    this.retry = null
    this.onHealthChange()
  }

  /** A write that fails halfway is later done again at the same place, with the same bytes first. */
  private write(): void {
    const descriptor = this.open()
    const bytes = Buffer.from(this.waiting)
    for (let done = 0; done < bytes.length;) {
      done += fs.writeSync(descriptor, bytes, done, bytes.length - done, this.size + done)
    }
    this.size += bytes.length
    this.waiting = ''
    this.sync ??= setTimeout(() => {
      this.sync = null
      fs.fdatasync(descriptor, (error) => error && this.options.log(`Could not sync ${this.file}`, error))
    }, SYNC_MS)
  }

  private open(): number {
    if (!this.claim) {
      fs.mkdirSync(dirname(this.path), { recursive: true })
      this.claim = SaveClaim.take(this.path)
    }
    if (!this.claim?.isHeld()) throw new Error('Another instance has taken over this save')
    if (this.descriptor === null) {
      // A resumed save loses only its cut-off last line, and only now that there is something to add.
      if (this.size > 0) fs.truncateSync(this.path, this.size)
      this.descriptor = fs.openSync(this.path, this.size > 0 ? 'r+' : 'wx', 0o600)
    }
    return this.descriptor
  }
}
