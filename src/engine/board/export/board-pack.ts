import { strToU8, zipSync } from 'fflate'
import type { Board } from '../board'
import { boardToJson } from './board-json'

/** A board and its groups' JPEGs, by tile, as one zip. */
export function boardToPack(board: Board, pictures: ReadonlyMap<number, Uint8Array>): Uint8Array<ArrayBuffer> {
  const files = [...pictures].map(([tile, jpeg]) => [`pictures/${tile}.jpg`, jpeg] as const)
  return zipSync({ 'board.json': strToU8(boardToJson(board)), ...Object.fromEntries(files) }, { level: 0 }).slice()
}
