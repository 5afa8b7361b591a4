import type { Board } from '../../../engine/board/board'
import { shippedBoards } from '../../../engine/board/shipped-boards'
import { boardName } from './board-name'

export interface BoardOption {
  board: Board
  /** No two options have the same. */
  label: string
  shipped: boolean
}

/** Capitals do not tell two names apart. */
export function sameName(a: string, b: string): boolean {
  return a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0
}

/** The shipped boards, then the owner's by name. Two stored boards can share a name, so those get a number. */
export function boardOptions(own: readonly Board[], language: string): BoardOption[] {
  const options = shippedBoards(own).map((board) => ({ board, label: boardName(board.name), shipped: true }))
  const byName = [...own].sort((a, b) => a.name.localeCompare(b.name, language) || a.id.localeCompare(b.id))
  for (const board of byName) {
    let label = board.name
    for (let number = 2; options.some((option) => sameName(option.label, label)); number++) {
      label = `${board.name} (${number})`
    }
    options.push({ board, label, shipped: false })
  }
  return options
}
