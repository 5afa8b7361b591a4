import fs from 'node:fs'
import { basename } from 'node:path'
import { sameData } from '../../../engine/record/same-data'
import type { Log } from '../log-file'
import { newId } from '../secrets'
import type { FileLock } from './file-lock'
import {
  encodeJournal,
  encodeLine,
  type MoveEntry,
  type RoomEntry,
  SAVE_ENDING,
  type SavedGame,
} from './journal-format'
import { readJournal } from './journal-reader'
import type { Unwritten } from './unwritten'
import { writeWhole } from './write-whole'

const SYNC_MS = 1000

/** Enough to notice that a file has been replaced, cut or added to. */
export interface FileStamp extends Pick<fs.Stats, 'ino' | 'size'> {
  /** False for an older version and for a file that is cut off, which are written anew with their first change. */
  takesLines: boolean
}

interface JournalParts {
  lock: FileLock
  unwritten: Unwritten
  log: Log
  onReleased(): void
}

/**
 * One game and its save. A line is with the system before `addMove` returns, so it outlives the process, and
 * is on the disk within a second. What cannot be written waits in memory until it can, also after `close`.
 */
export class Journal {
  readonly file: string
  /** How many moves the game had when its room opened it. */
  movesAtOpening: number
  private status: 'open' | 'closing' | 'released' = 'open'
  private descriptor: number | null = null
  private waiting = Buffer.alloc(0)
  private sync: NodeJS.Timeout | null = null

  /** `stamp` is the file as it was read, or null if it must be written whole. */
  constructor(
    private readonly path: string,
    readonly saved: SavedGame,
    private stamp: FileStamp | null,
    private readonly parts: JournalParts,
  ) {
    this.file = basename(path)
    this.movesAtOpening = saved.moves.length
  }

  get failing(): boolean {
    return this.parts.unwritten.has(this.path)
  }

  /** The game as it is now. Later moves do not change it. */
  get snapshot(): SavedGame {
    return { ...this.saved, moves: [...this.saved.moves] }
  }

  addMove({ by, playedMs, events, state }: Omit<MoveEntry, 'move'>): void {
    const move = this.saved.moves.push({ by, playedMs, events })
    this.saved.state = state
    this.append({ move, by, playedMs, events, state })
  }

  /** A save says who holds its seats, so that it also opens without its room's file. */
  noteRoom(room: RoomEntry): void {
    if (sameData(room, this.saved.room)) return
    this.saved.room = room
    this.append({ room })
  }

  /** The players are in the first line, so the file is written anew. */
  noteGame(game: SavedGame['header']['game'], { players }: RoomEntry): void {
    this.saved.header = { ...this.saved.header, game }
    this.saved.room = { ...this.saved.room, players }
    this.stamp = null
    this.catchUp()
  }

  /** Writes what is waiting, or the whole game if the file is no longer the one that it left. */
  catchUp(): void {
    if (this.status === 'released') return
    this.parts.unwritten.attempt(this.path, () => {
      this.parts.lock.hold()
      if (this.stamp && this.canAddTo(this.stamp)) this.writeWaiting(this.stamp)
      else this.writeAnew()
      if (this.status === 'closing') this.release()
    })
  }

  /** Lets go of the file once all is written. */
  close(): void {
    if (this.status === 'open') this.status = 'closing'
    this.catchUp()
  }

  /** For a game that is continued before it has reached the disk. */
  reopen(): void {
    this.status = 'open'
    this.movesAtOpening = this.saved.moves.length
  }

  /** Ends with other content in its file, unless it has changed since `seen`. If that throws, it goes on as it was. */
  replace(seen: SavedGame, content: Buffer, savedAt: number): boolean {
    if (this.status === 'released' || this.saved.moves.length !== seen.moves.length) return false
    this.overwrite(content, savedAt)
    this.release()
    return true
  }

  /** Lets go of the file as it is. */
  release(): void {
    if (this.status === 'released') return
    this.status = 'released'
    const { descriptor, parts } = this
    parts.unwritten.finish(
      this.path,
      () => descriptor !== null && fs.fdatasyncSync(descriptor),
      () => this.closeDescriptor(),
      () => parts.lock.release(),
      parts.onReleased,
    )
  }

  private append(entry: MoveEntry | { room: RoomEntry }): void {
    const bytes = Buffer.from(encodeLine(entry))
    this.waiting = this.waiting.length === 0 ? bytes : Buffer.concat([this.waiting, bytes])
    if (!this.failing) this.catchUp()
  }

  private canAddTo({ ino, size, takesLines }: FileStamp): boolean {
    try {
      const found = fs.statSync(this.path)
      return found.ino === ino && found.size === size && (takesLines || this.waiting.length === 0)
    } catch {
      // Not only ENOENT: on Windows, Node 20 throws EPERM for a deleted file until its descriptor is closed.
      return false
    }
  }

  private writeWaiting(stamp: FileStamp): void {
    if (this.waiting.length === 0) return
    const descriptor = (this.descriptor ??= fs.openSync(this.path, 'r+'))
    while (this.waiting.length > 0) {
      const written = fs.writeSync(descriptor, this.waiting, 0, this.waiting.length, stamp.size)
      stamp.size += written
      this.waiting = this.waiting.subarray(written)
    }
    this.sync ??= setTimeout(() => {
      this.sync = null
      fs.fdatasync(descriptor, (error) => error && this.parts.log(`Could not sync ${this.file}`, error))
    }, SYNC_MS)
  }

  private writeAnew(): void {
    this.stamp = null
    this.overwrite(encodeJournal(this.saved))
    const { ino, size } = fs.statSync(this.path)
    this.stamp = { ino, size, takesLines: true }
    this.waiting = Buffer.alloc(0)
  }

  private overwrite(content: string | Buffer, savedAt?: number): void {
    this.closeDescriptor()
    if (!this.parts.lock.take()) throw new Error('Another instance has taken over this save')
    const found = fs.statSync(this.path, { throwIfNoEntry: false })
    if (found?.size && !this.isEarlierCopy(fs.readFileSync(this.path))) this.setAside()
    writeWhole(this.path, content, { savedAt })
  }

  private isEarlierCopy(bytes: Buffer): boolean {
    const other = readJournal(bytes, { history: true })
    if (typeof other === 'string' || other.header.game.id !== this.saved.header.game.id) return false
    return other.moves.every(({ events }, index) => sameData(events, this.saved.moves[index]?.events))
  }

  /** It may hold moves from another computer, which are not this host's to throw away. */
  private setAside(): void {
    fs.renameSync(this.path, `${this.path.slice(0, -SAVE_ENDING.length)}-copy-${newId()}${SAVE_ENDING}`)
  }

  private closeDescriptor(): void {
    const { descriptor } = this
    clearTimeout(this.sync ?? undefined)
    this.sync = this.descriptor = null
    if (descriptor !== null) fs.closeSync(descriptor)
  }
}
