import { type Board, copyBoard } from './board'
import standard from './standard-board.json'

export const STANDARD_BOARD_ID = standard.id

/** A fresh copy each time, so that no caller can change another's board. */
export function standardBoard(): Board {
  return copyBoard(standard as Board)
}
