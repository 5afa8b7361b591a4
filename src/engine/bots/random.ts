import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** A bot's own luck, from 0 up to but not including 1. It has nothing to do with the dice. */
export type Random = () => number

/** The seed is hashed, so that neighbouring seeds give unrelated numbers. */
export function seededRandom(seed: number | string): Random {
  const digest = new DataView(sha256(utf8ToBytes(`bots/${seed}`)).buffer)
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)))
  return () => uniformFloat32(generator)
}

/** A whole number from 0 up to, but not including, `size`. */
export function below(size: number, random: Random): number {
  return Math.floor(random() * size)
}
