import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js'
import * as z from 'zod'
import type { BackstageCard } from '../backstage-cards'
import { listOf } from '../list-schema'
import { MAX_PLAYERS } from '../state'
import { type Chance, chanceFrom, type Dealer, type Drawer, drawerFrom, type Picker, type TurnNumber } from './chance'

export const hex32Schema = z.string().regex(/^[0-9a-f]{64}$/)

/** What everyone learns before the first roll. A value is null where its device never revealed it. */
export const diceTermsSchema = z.object({
  commitment: hex32Schema,
  contributions: listOf(z.object({ pledge: hex32Schema, value: hex32Schema.nullable() }), { max: MAX_PLAYERS }),
})

export type DiceTerms = z.infer<typeof diceTermsSchema>

const WORD_RANGE = 2 ** 32
const WORDS_PER_BLOCK = 8
const FIRST_RUN_OF_TURNS = 2 ** 31

/** Binds the host to its seed, and a device to its value, without showing it. */
export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)))
}

export function streamKey(seed: string, contributions: DiceTerms['contributions']): string {
  const values = contributions.flatMap(({ value }) => (value === null ? [] : [hexToBytes(value)]))
  return bytesToHex(hmac(sha256, hexToBytes(seed), concatBytes(...values)))
}

/** Each roll has its own run of words, so any roll can be checked without those before it. */
export function chanceOfRoll(key: string, roll: number): Chance {
  return chanceFrom(unbiasedPicker(wordsOfRoll(key, roll)))
}

export function dealerOf(key: string): Dealer {
  return (kinds, turn) => kinds[pickerOfTurn(key, turn, 'backstage')(kinds.length)] as BackstageCard
}

/** For the card tile that a choreo reaches. */
export function drawerOfTurn(key: string, turn: TurnNumber): Drawer {
  return drawerFrom(pickerOfTurn(key, turn, 'choreo'))
}

/** A turn has two runs of its own, far beyond those of any roll, so a card tells nothing of the dice. */
function pickerOfTurn(key: string, { round, seat }: TurnNumber, use: 'backstage' | 'choreo'): Picker {
  const run = FIRST_RUN_OF_TURNS + 2 * (round * MAX_PLAYERS + seat) + (use === 'choreo' ? 1 : 0)
  return unbiasedPicker(wordsOfRoll(key, run))
}

/** Skips the words above the last whole multiple of `size`, which would favour low results. */
export function unbiasedPicker(nextWord: () => number): Picker {
  return (size) => {
    const ceiling = WORD_RANGE - (WORD_RANGE % size)
    let word = nextWord()
    while (word >= ceiling) word = nextWord()
    return word % size
  }
}

function wordsOfRoll(key: string, roll: number): () => number {
  let taken = 0
  let block: DataView
  return () => {
    const index = taken % WORDS_PER_BLOCK
    if (index === 0) block = blockOfRoll(key, roll, taken / WORDS_PER_BLOCK)
    taken += 1
    return block.getUint32(index * 4)
  }
}

/** Taking in the key is half the work of an HMAC, and it is the same for all of a game's rolls. */
let lastKeyed: { key: string; hmac: ReturnType<typeof hmac.create> } | undefined

function blockOfRoll(key: string, roll: number, block: number): DataView {
  if (lastKeyed?.key !== key) lastKeyed = { key, hmac: hmac.create(sha256, hexToBytes(key)) }
  const message = new DataView(new ArrayBuffer(8))
  message.setUint32(0, roll)
  message.setUint32(4, block)
  return new DataView(lastKeyed.hmac.clone().update(new Uint8Array(message.buffer)).digest().buffer)
}
