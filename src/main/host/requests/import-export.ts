import { LIMITS } from '../../../protocol/limits'
import { exportSave } from '../storage/export-save'
import { importSave } from '../storage/import-save'
import { refusalAtSight } from '../storage/portable-game'
import { type Answer, type Caller, forOwner, type Handlers } from './handler'
import { receivePart } from './uploads'

/** Saved games as files, to and from other computers. They go in parts, since one can be larger than a message. */
export const importExport = {
  exportSave: forOwner(({ file }, caller) => caller.host.saves.tasks.track(sendFile(file, caller))),

  importSave: forOwner((part, caller) => {
    const bytes = receivePart(part, caller.connection, (first) =>
      part.size > LIMITS.importBytes ? 'saveTooLarge' : refusalAtSight(first),
    )
    return Buffer.isBuffer(bytes) ? caller.host.saves.tasks.track(takeIn(bytes, caller)) : bytes
  }),
} satisfies Partial<Handlers>

async function sendFile(file: string, { host, connection }: Caller): Promise<Answer> {
  const bytes = await exportSave(host.saves, file)
  if (typeof bytes === 'string') return bytes
  // The players hear of it before the owner has the file.
  for (const room of host.rooms.all) room.refresh()
  for (let offset = 0; offset < bytes.length; offset += LIMITS.filePartBytes) {
    const data = bytes.toString('base64', offset, offset + LIMITS.filePartBytes)
    connection.send({ type: 'exported', file, size: bytes.length, offset, data })
  }
}

async function takeIn(bytes: Buffer, { host: { rooms, saves, league }, connection }: Caller): Promise<Answer> {
  const imported = await importSave(saves, bytes, (file) => {
    const room = rooms.playing(file)
    if (room) rooms.close(room, 'done')
  })
  if (typeof imported === 'string') return imported
  league.afterImport(imported.file)
  connection.send({ type: 'imported', ...imported })
}
