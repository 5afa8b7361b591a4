import { closeSync, openSync, readSync } from 'node:fs'
import { UsageError } from './usage-error'

const CHUNK_BYTES = 256 * 1024
const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

/** Stops at the limit, also on a pipe whose size nobody knows. */
export function readInputFile(path: string, maxBytes: number): Buffer {
  const chunks: Buffer[] = []
  let size = 0
  try {
    const file = openSync(path, 'r')
    for (let read = -1; read !== 0 && size <= maxBytes; size += read) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
      read = readSync(file, chunk)
      chunks.push(chunk.subarray(0, read))
    }
    closeSync(file)
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new UsageError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`)
  }
  if (size > maxBytes) throw new UsageError(`${path} is larger than the limit of ${maxBytes / 1024 / 1024} MB.`)
  return Buffer.concat(chunks)
}
