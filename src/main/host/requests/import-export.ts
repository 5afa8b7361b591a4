import type { ClientMessageOf } from '../../../protocol/client-messages'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { exportSave } from '../storage/export-save'
import { importSave } from '../storage/import-save'
import { refusalAtSight } from '../storage/portable-game'
import type { Connection } from '../web/connection'
import { type Answer, type Caller, forOwner, type Handlers } from './handler'

/** The file that each connection is in the middle of sending. */
const uploads = new WeakMap<Connection, { parts: Buffer[]; received: number; size: number }>()

/** Saved games as files, to and from other computers. They go in parts, since one can be larger than a message. */
export const importExport = {
  exportSave: forOwner(({ file }, caller) => caller.host.saves.tasks.track(sendFile(file, caller))),

  importSave: forOwner((part, caller) => {
    const bytes = receive(part, caller.connection)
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

/** Gives the whole file with its last part. A refusal ends the upload. */
function receive(
  { size, offset, data }: ClientMessageOf<'importSave'>,
  from: Connection,
): Buffer | Refusal | undefined {
  const upload = offset === 0 ? { parts: [], received: 0, size } : uploads.get(from)
  uploads.delete(from)
  const part = Buffer.from(data, 'base64')
  if (size > LIMITS.importBytes) return 'saveTooLarge'
  if (upload?.received !== offset || upload.size !== size || offset + part.length > size) return 'notNow'
  const refusal = offset === 0 ? refusalAtSight(part) : undefined
  if (refusal) return refusal
  upload.parts.push(part)
  upload.received += part.length
  if (upload.received === size) return Buffer.concat(upload.parts)
  if (part.length === LIMITS.filePartBytes) from.creditMove()
  uploads.set(from, upload)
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
