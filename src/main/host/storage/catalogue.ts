import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HostMessageOf, SaveSummary, Unreadable } from '../../../protocol/host-messages'
import type { Log } from '../log-file'
import { filesIn, isMissing } from './files-in'
import type { Journal } from './journal'
import { SAVE_ENDING, type SavedGame } from './journal-format'
import { isWhollyPacked, readSaveFile } from './save-file'
import { type KnownSave, readIndex, type SaveIndex, writeIndex } from './save-index'
import { folded, matcherFor, type Search, wordsOf } from './save-search'
import { inSlices, type Steps } from './slices'
import type { TaskQueue } from './task-queue'

/** How many files are looked at before a first answer, and how many are asked about at once. */
const HANDFUL = 20

/** The screen that asked gets this long to draw the first answer, before the rest takes its share of the processor. */
const HEAD_START_MS = 400

type Entry = KnownSave | { stamp: string; unreadable: Unreadable }

export type Found = Omit<HostMessageOf<'foundSaves'>, 'type'>

const stampOf = ({ size, mtimeMs, ctimeMs }: fs.Stats): string => `${size} ${mtimeMs} ${ctimeMs}`

/** Games to continue come before finished ones, and the newest first. */
const listOrder = ({ summary: a }: KnownSave, { summary: b }: KnownSave): number =>
  Number(!!a.winners) - Number(!!b.winners) || b.savedAt - a.savedAt || (a.file < b.file ? -1 : 1)

/** What the folder of saves holds. A file is read only when it is new or has changed. */
export class Catalogue {
  private readonly entries = new Map<string, Entry>()
  private readonly changed = new Set<string>()
  private index: Promise<SaveIndex> | undefined
  private indexIsBehind = false
  private nextScan: Promise<void> | undefined
  private unfinished: { folderStamp: string; rooms: Promise<Set<string>> } | undefined

  constructor(
    private readonly paths: { folder: string; index: string },
    private readonly tasks: TaskQueue,
    private readonly log: Log,
    /** The games that have not reached the disk. They are listed as they are in memory. */
    private readonly unwritten: () => Journal[],
  ) {}

  get saves(): KnownSave[] {
    const entries = new Map(this.entries)
    for (const { file, saved } of this.unwritten()) {
      const summary = { ...summaryOf(file, saved, Date.now()), missingMoves: undefined, unwritten: true }
      entries.set(file, { stamp: 'in memory', game: saved.header.game.id, packed: false, summary })
    }
    return [...entries.values()].filter((entry) => 'summary' in entry)
  }

  get unreadable(): Unreadable[] {
    return [...this.entries.values()].flatMap((entry) => ('unreadable' in entry ? entry.unreadable : []))
  }

  /** For a file that this host has changed. It stays listed meanwhile, since a scan may just have passed it. */
  noteChanged(file: string): void {
    this.changed.add(file)
    this.unfinished = undefined
  }

  /** Any guest can make the host ask, so the files are looked at only when the folder has changed. */
  async roomsOfUnfinishedGames(): Promise<Set<string>> {
    const folderStamp = await fs.promises.stat(this.paths.folder).then(stampOf, () => '')
    if (this.unfinished?.folderStamp !== folderStamp) {
      const roomsNow = () => new Set(this.saves.flatMap(({ summary }) => (summary.winners ? [] : summary.room)))
      this.unfinished = { folderStamp, rooms: this.scan().then(roomsNow) }
      this.unfinished.rooms.catch(() => (this.unfinished = undefined))
    }
    return this.unfinished.rooms
  }

  /** Looks at every file. Those who wait for a scan share it. */
  scan(): Promise<void> {
    return (this.nextScan ??= this.tasks.inTurn('scan', async () => {
      this.nextScan = undefined
      await this.lookAt(this.listFolder())
      this.keepIndex()
    }))
  }

  /** Answers from the files most likely to head the list, however many there are, and goes on to the rest. */
  async find(limit: number, search?: Search): Promise<Found> {
    const index = await this.storedIndex()
    const files = this.listFolder()
    const unseen = files.filter((file) => !this.entries.has(file))
    const isUnseen = new Set(unseen)
    // A name begins with the date.
    const newest = unseen.filter((file) => !index.has(file)).sort()
    const firstInIndex = [...index.keys()].filter((file) => isUnseen.has(file))
    const changed = [...this.changed].filter((file) => this.entries.has(file))
    await this.lookAt([...changed.slice(-HANDFUL), ...firstInIndex.slice(0, HANDFUL), ...newest.slice(-HANDFUL)])

    let page = await inSlices(this.paging(limit, search))
    const shown = [...page.saves, ...page.unreadable].map(({ file }) => file)
    if (await this.lookAt(shown)) page = await inSlices(this.paging(limit, search))

    const complete = files.every((file) => this.entries.has(file))
    if (complete) this.keepIndex()
    else void this.tasks.track(this.scanSoon())
    const total = new Set([...files, ...this.unwritten().map(({ file }) => file)]).size
    return { ...page, total, complete }
  }

  private async scanSoon(): Promise<void> {
    await sleep(HEAD_START_MS)
    await this.scan().catch((error) => this.log('Could not look through the saves', error))
  }

  private *paging(limit: number, search?: Search): Steps<Pick<Found, 'saves' | 'unreadable' | 'matches'>> {
    const isWanted = search ? matcherFor(search) : () => true
    const words = search ? wordsOf(search) : []
    const wanted: KnownSave[] = []
    for (const known of this.saves) {
      if (isWanted(known.summary)) wanted.push(known)
      yield
    }
    const unreadable = this.unreadable.filter(({ file }) => words.every((word) => folded(file).includes(word)))
    const first = wanted.sort(listOrder).slice(0, limit)
    return {
      saves: first.map(({ summary }) => summary),
      unreadable: unreadable.slice(0, limit),
      matches: wanted.length + unreadable.length,
    }
  }

  private forget(file: string): void {
    this.changed.delete(file)
    if (this.entries.delete(file)) this.indexIsBehind = true
  }

  private listFolder(): string[] {
    const files = filesIn(this.paths.folder, SAVE_ENDING)
    const isThere = new Set(files)
    for (const file of this.entries.keys()) if (!isThere.has(file)) this.forget(file)
    return files
  }

  private storedIndex(): Promise<SaveIndex> {
    return (this.index ??= readIndex(this.paths.index))
  }

  /** Returns whether any of them was new or had changed. */
  private async lookAt(files: string[]): Promise<boolean> {
    const index = await this.storedIndex()
    let hasNews = false
    for (let from = 0; from < files.length && !this.tasks.stopping; from += HANDFUL) {
      const handful = files.slice(from, from + HANDFUL)
      for (const file of handful) this.changed.delete(file)
      const stamps = await Promise.all(
        handful.map((file) => fs.promises.stat(join(this.paths.folder, file)).then(stampOf, () => null)),
      )
      for (const [place, file] of handful.entries()) {
        if (this.entries.get(file)?.stamp === stamps[place]) continue
        hasNews = true
        const indexed = index.get(file)?.()
        index.delete(file)
        if (indexed && indexed.stamp === stamps[place]) this.entries.set(file, indexed)
        else await this.read(file, stamps[place] ?? '')
      }
    }
    return hasNews
  }

  private async read(file: string, stamp: string): Promise<void> {
    try {
      const read = await readSaveFile(join(this.paths.folder, file), { history: false })
      if (typeof read === 'string') {
        this.entries.set(file, { stamp, unreadable: { file, problem: read === 'tooNew' ? read : 'damaged' } })
      } else {
        const game = read.saved.header.game.id
        const summary = summaryOf(file, read.saved, read.stats.mtimeMs)
        this.entries.set(file, { stamp, game, packed: isWhollyPacked(read.bytes), summary })
        this.indexIsBehind = true
      }
    } catch (error) {
      // A link that leads nowhere is in the folder all the same. Without a stamp it is tried again.
      const isGone = isMissing(error) && !fs.lstatSync(join(this.paths.folder, file), { throwIfNoEntry: false })
      if (isGone) this.forget(file)
      else this.entries.set(file, { stamp: '', unreadable: { file, problem: 'damaged' } })
    }
  }

  /** Failing to write it costs only time at the next start. */
  private keepIndex(): void {
    if (!this.indexIsBehind || this.tasks.stopping) return
    this.indexIsBehind = false
    this.tasks.inTurn('index', () => writeIndex(this.paths.index, this.saves.sort(listOrder))).catch(() => {})
  }
}

function summaryOf(file: string, { header, room, state, missingMoves }: SavedGame, savedAt: number): SaveSummary {
  return {
    file,
    room: room.id,
    access: room.access,
    savedAt,
    boardName: header.game.board.name,
    players: header.game.players,
    stage: header.game.stage,
    round: state.round,
    winners: state.outcome?.winners ?? null,
    missingMoves,
  }
}
