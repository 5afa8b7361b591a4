import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Board, Card } from '../board/board'

/** Binds the host to the cards before it can know the draws, or it could put the decks in an order that suits it. */
export function decksDigest({ chance, luck }: Pick<Board, 'chance' | 'luck'>): string {
  return bytesToHex(sha256(utf8ToBytes([...chance, ...luck].map(lineOf).join('\n'))))
}

function lineOf({ id, effect: { kind, ...amount } }: Card): string {
  return [id, kind, ...Object.values(amount)].join(' ')
}
