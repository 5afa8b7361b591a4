import { strFromU8 } from 'fflate'
import { Unreadable } from '../check/problem'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits'
import { unpack } from './unpack'

const BOARD = /(^|\/)board\.json$/
const PICTURE = /(?:^|\/)pictures\/(\d{1,2})\.jpg$/

/** A board's text and its pictures by tile, which are yet to be checked. Null for another kind of zip. */
export function readPack(bytes: Uint8Array): { text: string; pictures: Map<number, Uint8Array> } | null {
  // By the name alone, so that one that was cut off is known too.
  if (!strFromU8(bytes, true).includes('board.json')) return null
  try {
    const files = [...unpack(bytes, (path) => BOARD.test(path) || PICTURE.test(path))]
    const [, board] = files.find(([path]) => BOARD.test(path)) ?? []
    if (!board) return null
    if (board.length > MAX_FILE_BYTES) throw new Unreadable(FILE_TOO_LARGE)
    const pictures = files.filter(([path]) => PICTURE.test(path))
    return {
      text: strFromU8(board),
      pictures: new Map(pictures.map(([path, jpeg]) => [Number(PICTURE.exec(path)?.[1]), jpeg])),
    }
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable({ cause: 'damagedPack' })
  }
}
