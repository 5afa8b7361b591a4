import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { type Board, BOARD_LIMITS } from '../../../engine/board/board'
import { tidyText } from '../../../engine/board/check/typed-text'
import { SHIPPED_NAMES } from '../../../engine/board/shipped-names'
import { boardName } from '../../game/board-choice/board-name'
import { sameName } from '../../game/board-choice/board-options'
import { oneAtATime } from '../../game/session/one-at-a-time'
import { useOwnHost } from '../../game/session/own-host'
import { showFailure } from '../../game/session/show-failure'

/** In brackets, so that it cannot be taken for a part of a name like Top 22. */
const COPY_NUMBER = / \(\d{1,3}\)$/
const ROOM_FOR_NUMBER = ' (100)'.length

/** Whether a shipped board has this name, or a stored one other than `ownId`. */
export function nameIsTaken(name: string, ownId?: string): boolean {
  const shipped = Object.values(SHIPPED_NAMES).flatMap((each) => [each, boardName(each)])
  const stored = useOwnHost().boards.flatMap((board) => (board.id === ownId ? [] : [board.name]))
  return [...shipped, ...stored].some((taken) => sameName(taken, name))
}

/** A board of its own, with an id and a name that no other has. */
export function asNewBoard(board: Board, wantedName: string): Board {
  let name = tidyText(wantedName.slice(0, BOARD_LIMITS.name))
  const original = name.replace(COPY_NUMBER, '')
  const stem = tidyText((nameIsTaken(original) ? original : name).slice(0, BOARD_LIMITS.name - ROOM_FOR_NUMBER))
  for (let number = 2; nameIsTaken(name); number++) name = `${stem} (${number})`
  return { ...board, id: `board-${bytesToHex(randomBytes(6))}`, name }
}

/** A name only counts as taken once the host has the board. */
const inTurn = oneAtATime()

/** Null if the host did not store it, and then the player has been told why. */
export function storeAsNew(given: Board, wantedName: string): Promise<Board | null> {
  return inTurn(async () => {
    const board = asNewBoard(given, wantedName)
    return showFailure(await useOwnHost().request({ type: 'saveBoard', board })) ? null : board
  })
}
