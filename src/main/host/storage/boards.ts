import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Board, BOARD_VERSION, boardSchema } from '../../../engine/board/board'
import { STANDARD_BOARD_ID, standardBoard } from '../../../engine/board/standard-board'
import type { Unreadable } from '../../../protocol/host-messages'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { filesIn } from './files-in'
import { writeWhole } from './write-whole'

/** The owner's own boards, one JSON file each. */
export class Boards {
  constructor(private readonly folder: string) {}

  list(): { boards: Board[]; unreadable: Unreadable[] } {
    const found = this.readAll()
    return {
      boards: found.flatMap((entry) => ('board' in entry ? [entry.board] : [])),
      unreadable: found.filter((entry) => 'problem' in entry),
    }
  }

  find(id: string): Board | undefined {
    return id === STANDARD_BOARD_ID ? standardBoard() : this.list().boards.find((board) => board.id === id)
  }

  save(board: Board): Refusal | undefined {
    if (board.id === STANDARD_BOARD_ID) return 'notNow'
    const found = this.readAll()
    const known = found.find((entry) => 'board' in entry && entry.board.id === board.id)
    if (!known && found.length >= LIMITS.boards) return 'tooManyBoards'
    // An unreadable file of the same name may be a newer app's board, so it is left alone.
    let file = known?.file ?? `board-${board.id}.json`
    while (!known && found.some((entry) => entry.file === file)) file = `_${file}`
    writeWhole(join(this.folder, file), `${JSON.stringify(board, null, 2)}\n`)
  }

  delete(id: string): Refusal | undefined {
    const known = this.readAll().find((entry) => 'board' in entry && entry.board.id === id)
    if (!known) return 'noSuchBoard'
    rmSync(join(this.folder, known.file))
  }

  private readAll(): ({ file: string; board: Board } | Unreadable)[] {
    return filesIn(this.folder, '.json').map((file) => {
      try {
        const stored = JSON.parse(readFileSync(join(this.folder, file), 'utf8').trim()) as { version: number }
        return stored.version > BOARD_VERSION ? { file, problem: 'tooNew' } : { file, board: boardSchema.parse(stored) }
      } catch {
        return { file, problem: 'damaged' }
      }
    })
  }
}
