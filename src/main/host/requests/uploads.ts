import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import type { Connection } from '../web/connection'

/** The file that each connection is in the middle of sending. */
const uploads = new WeakMap<Connection, { parts: Buffer[]; received: number; size: number }>()

/** Gives the whole file with its last part. A refusal ends the upload, and `judge` can refuse it at its first part. */
export function receivePart(
  { size, offset, data }: { size: number; offset: number; data: string },
  from: Connection,
  judge: (first: Buffer) => Refusal | undefined,
): Buffer | Refusal | undefined {
  const upload = offset === 0 ? { parts: [], received: 0, size } : uploads.get(from)
  uploads.delete(from)
  const part = Buffer.from(data, 'base64')
  if (upload?.received !== offset || upload.size !== size || offset + part.length > size) return 'notNow'
  const refusal = offset === 0 ? judge(part) : undefined
  if (refusal) return refusal
  upload.parts.push(part)
  upload.received += part.length
  if (upload.received === size) return Buffer.concat(upload.parts)
  if (part.length === LIMITS.filePartBytes) from.creditMove()
  uploads.set(from, upload)
}
