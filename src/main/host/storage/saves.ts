import { readFileSync, rmSync, statSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { SaveSummary, Unreadable } from '../../../protocol/host-messages'
import type { Refusal } from '../../../protocol/refusals'
import { filesIn } from './files-in'
import { Journal, type JournalOptions } from './journal'
import type { Header } from './journal-format'
import { readJournal, type SavedGame } from './journal-reader'
import { SaveClaim } from './save-claim'

const ENDING = '.jsonl'

type Listed = SaveSummary | Unreadable

/** The folder of saved games, one journal each. */
export class Saves {
  /** Listing checks every line of every save, so an unchanged file is read only once. */
  private known = new Map<string, { stamp: string; listed: Listed }>()

  constructor(
    private readonly folder: string,
    private readonly options: JournalOptions,
  ) {}

  /** The newest first. */
  async list(): Promise<{ saves: SaveSummary[]; unreadable: Unreadable[] }> {
    const known: typeof this.known = new Map()
    for (const file of filesIn(this.folder, ENDING)) known.set(file, await this.describe(file))
    this.known = known
    const listed = [...known.values()].map((entry) => entry.listed)
    return {
      saves: listed.filter((entry) => 'room' in entry).sort((a, b) => b.savedAt - a.savedAt),
      unreadable: listed.filter((entry) => 'problem' in entry),
    }
  }

  create(header: Header): Journal {
    const day = new Date().toISOString().slice(0, 10)
    const journal = new Journal(join(this.folder, `${day}-${header.game.id}${ENDING}`), this.options)
    journal.append(header)
    return journal
  }

  open(file: string): { saved: SavedGame; savedAt: number; journal: Journal } | Refusal {
    const claim = this.claim(file)
    if (typeof claim === 'string') return claim
    const path = join(this.folder, file)
    let saved: ReturnType<typeof readJournal> = 'damaged'
    try {
      saved = readJournal(readFileSync(path), { history: true })
    } catch (error) {
      this.options.log(`Could not read ${file}`, error)
    }
    if (typeof saved === 'string') {
      claim.release()
      return saved === 'tooNew' ? 'saveTooNew' : 'saveDamaged'
    }
    const journal = new Journal(path, this.options, { claim, wholeBytes: saved.wholeBytes })
    return { saved, savedAt: statSync(path).mtimeMs, journal }
  }

  /** Whether that room has played another game since. Its players then wait for that one. */
  hasSequel(file: string, room: string, savedAt: number): boolean {
    return filesIn(this.folder, ENDING).some((other) => {
      const path = join(this.folder, other)
      try {
        if (other === file || statSync(path).mtimeMs < savedAt) return false
        const saved = readJournal(readFileSync(path), { history: false })
        return typeof saved !== 'string' && saved.room.id === room
      } catch {
        return false
      }
    })
  }

  delete(file: string): Refusal | undefined {
    const claim = this.claim(file)
    if (typeof claim === 'string') return claim
    try {
      rmSync(join(this.folder, file))
    } finally {
      claim.release()
    }
  }

  /** Only a name from the folder's own listing ever becomes a path. */
  private claim(file: string): SaveClaim | Refusal {
    if (!filesIn(this.folder, ENDING).includes(file)) return 'noSuchSave'
    return SaveClaim.take(join(this.folder, file)) ?? 'saveInUse'
  }

  private async describe(file: string): Promise<{ stamp: string; listed: Listed }> {
    try {
      const path = join(this.folder, file)
      const { size, mtimeMs } = await stat(path)
      const stamp = `${size} ${mtimeMs}`
      const known = this.known.get(file)
      if (known?.stamp === stamp) return known
      const saved = readJournal(await readFile(path), { history: false })
      return { stamp, listed: typeof saved === 'string' ? { file, problem: saved } : summarise(file, mtimeMs, saved) }
    } catch {
      return { stamp: '', listed: { file, problem: 'damaged' } }
    }
  }
}

function summarise(file: string, savedAt: number, { header, room, state }: SavedGame): SaveSummary {
  return {
    file,
    room: room.id,
    access: room.access,
    savedAt,
    boardName: header.game.board.name,
    players: header.game.players,
    round: state.round,
    winners: state.outcome?.winners ?? null,
  }
}
