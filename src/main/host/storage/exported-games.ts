import { join } from 'node:path'
import { filesIn } from './files-in'
import type { SavedGame } from './journal-format'
import type { Unwritten } from './unwritten'
import { writeWhole } from './write-whole'

/**
 * The games that have been exported before their end, which gives away the rolls to come. An export says so itself.
 * It must not change the save that it was made of, so that game is marked here, by an empty file named by its id.
 */
export class ExportedGames {
  private readonly ids: Set<string>

  constructor(
    private readonly folder: string,
    private readonly unwritten: Unwritten,
  ) {
    this.ids = new Set(filesIn(folder, ''))
  }

  has({ header, room }: SavedGame): boolean {
    return room.exported ?? this.ids.has(header.game.id)
  }

  note({ header, state }: SavedGame): void {
    const { id } = header.game
    if (state.outcome || this.ids.has(id)) return
    this.ids.add(id)
    const path = join(this.folder, id)
    this.unwritten.attempt(path, () => writeWhole(path, ''))
  }
}
