import fs from 'node:fs'
import { join } from 'node:path'
import type { Refusal } from '../../../protocol/refusals'
import type { Log } from '../log-file'
import { Catalogue } from './catalogue'
import { ExportedGames } from './exported-games'
import { FileLock } from './file-lock'
import { filesIn, isMissing } from './files-in'
import { type FileStamp, Journal } from './journal'
import { type Header, SAVE_ENDING, type SavedGame } from './journal-format'
import type { Problem } from './journal-reader'
import { savedAtIn } from './packed-format'
import { asImported } from './portable-game'
import { removeFile } from './remove-file'
import { isWhollyPacked, packSaveFile, readSaveFile, type SaveFile, stampOf } from './save-file'
import { TaskQueue } from './task-queue'
import type { Unwritten } from './unwritten'

const DRAFT = /\.jsonl\.(tmp-\w{16}|\d+\.tmp)$/

/** No write takes this long, so such a draft was left by a crash. */
const DRAFT_LIFE_MS = 60 * 60_000

/** One file that is held must not keep the others from being packed, but on a full disk none can be. */
const MOST_FAILURES = 10

const REFUSAL_FOR = {
  damaged: 'saveDamaged',
  tooNew: 'saveTooNew',
  tooLarge: 'saveDamaged',
} satisfies Record<Problem, Refusal>

export function saveName(game: string, savedAt: number, addition = ''): string {
  return `${new Date(savedAt).toISOString().slice(0, 10)}-${game}${addition}${SAVE_ENDING}`
}

/**
 * The folder of saved games, one file each. Whatever changes a file does so in that file's turn among the `tasks`,
 * so packing never gets in the way of opening or deleting.
 */
export class Saves {
  readonly tasks = new TaskQueue()
  readonly catalogue: Catalogue
  readonly exported: ExportedGames
  readonly folder: string
  /** Those that a room has open, and those that wait for the disk. */
  private readonly journals = new Map<string, Journal>()

  constructor(
    dataDir: string,
    private readonly unwritten: Unwritten,
    private readonly log: Log,
  ) {
    this.folder = join(dataDir, 'saves')
    this.exported = new ExportedGames(join(dataDir, 'exported'), unwritten)
    const paths = { folder: this.folder, index: join(dataDir, 'saves.index') }
    this.catalogue = new Catalogue(paths, this.tasks, log, () => this.unwrittenGames)
  }

  get unwrittenGames(): Journal[] {
    return [...this.journals.values()].filter(({ failing }) => failing)
  }

  journalOf(file: string): Journal | undefined {
    return this.journals.get(file)
  }

  /** Only a name from the folder's own listing ever becomes a path. */
  has(file: string): boolean {
    return this.journals.has(file) || filesIn(this.folder, SAVE_ENDING).includes(file)
  }

  /** For a name that the host has stored itself. Unlike `has`, it does not list the folder. */
  stillHas(file: string): boolean {
    return this.journals.has(file) || fs.existsSync(join(this.folder, file))
  }

  async hasUnfinishedGameIn(room: string): Promise<boolean> {
    const isInMemory = this.unwrittenGames.some(({ saved }) => saved.room.id === room && !saved.state.outcome)
    return isInMemory || (await this.catalogue.roomsOfUnfinishedGames()).has(room)
  }

  create(header: Header): Journal {
    const file = saveName(header.game.id, Date.now())
    const saved = { header, room: header.room, moves: [], state: header.state }
    const journal = this.newJournal(file, saved, null, new FileLock(join(this.folder, file)))
    journal.catchUp()
    return journal
  }

  /** The whole game, with the moves that the disk has yet to take. */
  async read(file: string): Promise<{ saved: SavedGame; savedAt: number } | Refusal> {
    const journal = this.journals.get(file)
    if (journal?.failing) return { saved: journal.snapshot, savedAt: Date.now() }
    const read = this.has(file) ? await this.readWhole(file) : 'noSuchSave'
    if (typeof read === 'string') return read
    const packedAt = isWhollyPacked(read.bytes) ? savedAtIn(read.bytes) : undefined
    return { saved: read.saved, savedAt: packedAt ?? read.stats.mtimeMs }
  }

  /** Call it in the file's turn. */
  async open(file: string): Promise<{ journal: Journal; ageMs: number } | Refusal> {
    const waiting = this.journals.get(file)
    waiting?.reopen()
    if (waiting) return { journal: waiting, ageMs: 0 }
    const lock = this.lock(file)
    if (typeof lock === 'string') return lock
    const read = await this.readWhole(file)
    if (typeof read === 'string' || this.tasks.stopping) {
      lock.release()
      return typeof read === 'string' ? read : 'notNow'
    }
    // An exported game has no pin, and someone may have put one in the folder by hand.
    const saved = read.saved.room.pin ? read.saved : asImported(read.saved)
    return { journal: this.newJournal(file, saved, stampOf(read), lock), ageMs: Date.now() - read.stats.mtimeMs }
  }

  /** Call it in the file's turn. */
  async delete(file: string): Promise<Refusal | undefined> {
    this.journals.get(file)?.release()
    // It may never have reached the disk.
    return this.has(file) ? this.withLock(file, async (path) => void removeFile(path)) : undefined
  }

  private async withLock<Result>(file: string, change: (path: string) => Promise<Result>): Promise<Result | Refusal> {
    const lock = this.lock(file)
    if (typeof lock === 'string') return lock
    try {
      return await change(join(this.folder, file))
    } finally {
      this.catalogue.noteChanged(file)
      lock.release()
    }
  }

  /** Packs the finished games that are not packed yet. Returns whether all went well. */
  async packFinished(): Promise<boolean> {
    this.removeOldDrafts()
    await this.catalogue.scan()
    let failures = 0
    for (const { packed, summary } of this.catalogue.saves) {
      if (this.tasks.stopping || failures === MOST_FAILURES) break
      if (summary.winners && !packed && !(await this.pack(summary.file))) failures += 1
    }
    await this.catalogue.scan()
    return failures === 0
  }

  /** A save that cannot be packed now stays as it is, and is as good. */
  private async pack(file: string): Promise<boolean> {
    try {
      await this.tasks.inTurn(file, () => this.withLock(file, packSaveFile))
      return true
    } catch (error) {
      if (!isMissing(error)) this.log(`Could not pack ${file}`, error)
      return isMissing(error)
    }
  }

  private removeOldDrafts(): void {
    for (const file of filesIn(this.folder, '').filter((name) => DRAFT.test(name))) {
      const path = join(this.folder, file)
      const draft = fs.statSync(path, { throwIfNoEntry: false })
      if (draft && Date.now() - draft.ctimeMs > DRAFT_LIFE_MS) removeFile(path)
    }
  }

  private newJournal(file: string, saved: SavedGame, stamp: FileStamp | null, lock: FileLock): Journal {
    const { unwritten, log } = this
    const onReleased = (): void => {
      this.journals.delete(file)
      this.catalogue.noteChanged(file)
      if (saved.state.outcome) void this.pack(file)
    }
    const journal = new Journal(join(this.folder, file), saved, stamp, { lock, unwritten, log, onReleased })
    this.journals.set(file, journal)
    return journal
  }

  private async readWhole(file: string): Promise<SaveFile | Refusal> {
    try {
      const read = await readSaveFile(join(this.folder, file), { history: true })
      return typeof read === 'string' ? REFUSAL_FOR[read] : read
    } catch (error) {
      if (isMissing(error)) return 'noSuchSave'
      this.log(`Could not read ${file}`, error)
      return 'saveDamaged'
    }
  }

  private lock(file: string): FileLock | Refusal {
    if (!this.has(file)) return 'noSuchSave'
    if (this.journals.has(file)) return 'saveInUse'
    const lock = new FileLock(join(this.folder, file))
    return lock.take() ? lock : 'saveInUse'
  }
}
