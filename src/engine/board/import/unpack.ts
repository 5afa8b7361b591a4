import { concatBytes } from '@noble/hashes/utils.js'
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import { Unreadable } from '../check/problem'
import { IMPORT_LIMITS, MEGABYTE } from './limits'

/** Deflate packs a thousand to one at best, so a step cannot overshoot the limit by more than 4 MB. */
const STEP_BYTES = 4096

/** The library walks the whole range of an array formula, however large. Only the stored results are needed. */
const ARRAY_FORMULA = /(<(?:\w+:)?f\s(?:[^<>]{0,200}\s)?)t=["']array["']/g

/** The workbook's XML parts, packed again without compression, so that the library has nothing to inflate. */
export function boundedWorkbook(bytes: Uint8Array): ArrayBuffer {
  const parts = unpack(bytes, (path) => /\.(xml|rels)$/.test(path))
  if (!parts.has('xl/workbook.xml')) throw new Unreadable({ cause: 'unknownFormat' })
  const files = [...parts].map(([path, xml]) => [path, strToU8(strFromU8(xml).replace(ARRAY_FORMULA, '$1'))] as const)
  return zipSync(Object.fromEntries(files), { level: 0 }).slice().buffer
}

/** Bytes are counted as they come out, since a zip can misstate its sizes. */
export function unpack(bytes: Uint8Array, isWanted: (path: string) => boolean): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>()
  const max = IMPORT_LIMITS.unpackedMegabytes
  let unpacked = 0
  const zip = new Unzip((file) => {
    if (!isWanted(file.name)) return
    const chunks: Uint8Array[] = []
    parts.set(file.name, chunks)
    file.ondata = (error, chunk) => {
      if (error) throw error
      unpacked += chunk.length
      chunks.push(chunk)
    }
    file.start()
  })
  zip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    if (unpacked > max * MEGABYTE) throw new Unreadable({ cause: 'unpacksTooLarge', values: { max } })
  }
  return new Map([...parts].map(([path, chunks]) => [path, concatBytes(...chunks)]))
}
