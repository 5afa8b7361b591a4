// A stored picture is a JPEG, which every browser can encode, with nothing in it but the picture.
import { concatBytes } from '@noble/hashes/utils.js'
import { LIMITS } from './limits'

const START = 0xffd8
const END = 0xffd9
const SCAN = 0xffda
const FRAMES = [0xffc0, 0xffc2]
/** Huffman and quantisation tables, and the restart interval. */
const TABLES = [0xffc4, 0xffdb, 0xffdd]

/** The JPEG without metadata, comments or anything after its end. Null if it is no whole JPEG within the limits. */
export function bareJpeg(bytes: Uint8Array): Uint8Array<ArrayBuffer> | null {
  const wordAt = (at: number): number => ((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0)
  const fits = (side: number): boolean => side > 0 && side <= LIMITS.pictureSide
  if (bytes.length > LIMITS.pictureBytes || wordAt(0) !== START) return null
  const kept = [bytes.subarray(0, 2)]
  let hasFrame = false
  let hasScan = false
  let at = 2
  while (wordAt(at) !== END) {
    const marker = wordAt(at)
    const isFrame = FRAMES.includes(marker)
    if (marker < 0xffc0 || (isFrame && !(fits(wordAt(at + 5)) && fits(wordAt(at + 7))))) return null
    let next = at + 2 + wordAt(at + 2)
    if (marker === SCAN) while (next < bytes.length && !endsScan(wordAt(next))) next++
    if (isFrame || marker === SCAN || TABLES.includes(marker)) kept.push(bytes.subarray(at, next))
    hasFrame ||= isFrame
    hasScan ||= hasFrame && marker === SCAN
    at = next
  }
  return hasScan ? concatBytes(...kept, bytes.subarray(at, at + 2)) : null
}

/** Any marker but the eight that restart a scan. */
function endsScan(word: number): boolean {
  return word > 0xff00 && (word < 0xffd0 || word > 0xffd7)
}
