import { join } from 'node:path'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { Refusal } from '../../../protocol/refusals'
import { newId } from '../secrets'
import type { Journal } from './journal'
import type { SavedGame } from './journal-format'
import { savedAtIn } from './packed-format'
import { asImported, containing, readingImport, withRoom } from './portable-game'
import { packChecked } from './save-file'
import { saveName, type Saves } from './saves'
import { inSlices } from './slices'
import { writeWholeAsync } from './write-whole'

type Imported = Omit<HostMessageOf<'imported'>, 'type' | 'finished'>

interface Arrival {
  saved: SavedGame
  savedAt: number
}

/**
 * No move is ever lost: a save here gives way only to the same game played further, and two that have gone
 * different ways are both kept. `closeRoomOf` is called for a save that has given way. A refusal changes nothing.
 */
export async function importSave(
  saves: Saves,
  bytes: Buffer,
  closeRoomOf: (file: string) => void,
): Promise<(Imported & { finished: boolean }) | Refusal> {
  const saved = await inSlices(readingImport(bytes))
  if (typeof saved === 'string') return saved
  const finished = saved.state.outcome !== null
  // A game to continue goes to the top of the list. A finished one keeps its date.
  const savedAt = Math.min(Date.now(), (finished && savedAtIn(bytes)) || Infinity)
  const imported = await saves.tasks.inTurn('import', () => place(saves, { saved, savedAt }, closeRoomOf))
  return typeof imported === 'string' ? imported : { finished, missingMoves: saved.missingMoves, ...imported }
}

async function place(saves: Saves, arrival: Arrival, closeRoomOf: (file: string) => void) {
  await saves.catalogue.scan()
  const twins = saves.catalogue.saves.filter(({ game }) => game === arrival.saved.header.game.id)
  let earlier: string | undefined
  for (const { file, winners } of twins.map(({ summary }) => summary)) {
    const here = await saves.read(file)
    if (typeof here === 'string') continue
    if (await inSlices(containing(here.saved, arrival.saved))) {
      return { file, outcome: 'known', finished: winners !== null } as const
    }
    if (await inSlices(containing(arrival.saved, here.saved))) earlier ??= file
  }
  const advanced = earlier === undefined ? null : await advance(saves, earlier, arrival, closeRoomOf)
  if (advanced && advanced !== 'noSuchSave') return advanced
  const hasTwinLeft = twins.some(({ summary }) => saves.has(summary.file))
  return add(saves, arrival, hasTwinLeft ? 'forked' : 'added')
}

function advance(saves: Saves, file: string, arrival: Arrival, closeRoomOf: (file: string) => void) {
  return saves.tasks.inTurn(file, async () => {
    const held = saves.journalOf(file)
    const opened = held ? { journal: held } : await saves.open(file)
    if (typeof opened === 'string') return opened
    const answer = await replace(opened.journal, arrival).finally(() => held ?? opened.journal.release())
    if (answer && typeof answer !== 'string') closeRoomOf(file)
    return answer
  })
}

/** Null if the game has been played on meanwhile. It keeps its room, so the phones that know that get back in. */
async function replace(journal: Journal, { saved, savedAt }: Arrival): Promise<Imported | Refusal | null> {
  const here = journal.snapshot
  if (!(await inSlices(containing(saved, here)))) return null
  const { paused = false, exported = here.room.exported } = saved.room
  const room = { ...here.room, paused, exported }
  const packed = await packChecked(withRoom({ ...saved, header: here.header }, room), savedAt)
  if (packed === 'tooLarge') return 'saveTooLarge'
  return journal.replace(here, packed, savedAt) ? { file: journal.file, outcome: 'advanced' } : null
}

async function add(saves: Saves, arrival: Arrival, outcome: Imported['outcome']): Promise<Imported | Refusal> {
  const { saved, savedAt } = arrival
  const packed = await packChecked(asImported(saved), savedAt)
  if (packed === 'tooLarge') return 'saveTooLarge'
  const { id } = saved.header.game
  // A name of its own, so that neither this nor a sync tool can put it over another save.
  const file = saveName(id, savedAt, `-import-${newId()}`)
  await writeWholeAsync(join(saves.folder, file), packed, savedAt)
  return { file, outcome }
}
