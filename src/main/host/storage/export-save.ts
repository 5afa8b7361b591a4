import { join } from 'node:path'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { newId } from '../secrets'
import { SAVE_ENDING } from './journal-format'
import { forExport } from './portable-game'
import { packChecked } from './save-file'
import type { Saves } from './saves'
import { writeWholeAsync } from './write-whole'

export async function exportSave(saves: Saves, file: string): Promise<Buffer | Refusal> {
  const found = await saves.read(file)
  if (typeof found === 'string') return found
  const bytes = await packChecked(forExport(found.saved), found.savedAt)
  const cannotBeImported = bytes.length > LIMITS.importBytes || found.saved.moves.length > LIMITS.importMoves
  if (bytes === 'tooLarge' || cannotBeImported) return 'saveTooLarge'
  saves.exported.note(found.saved)
  return bytes
}

/** Puts the games that are only in memory into a folder on another disk. Returns the new files. */
export async function exportUnwritten(saves: Saves, folder: string): Promise<string[]> {
  const paths: string[] = []
  for (const { file } of saves.unwrittenGames) {
    const bytes = await exportSave(saves, file)
    if (typeof bytes === 'string') throw new Error(`${file}: ${bytes}`)
    const path = join(folder, file.replace(SAVE_ENDING, `-${newId().slice(0, 4)}.kpopoly`))
    await writeWholeAsync(path, bytes)
    paths.push(path)
  }
  return paths
}
