import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { type Board, BOARD_LIMITS } from '../../../engine/board/board'
import { tidyText } from '../../../engine/board/check/typed-text'
import { SHIPPED_NAMES } from '../../../engine/board/shipped-names'
import { boardName } from '../../game/board-choice/board-name'
import { sameName } from '../../game/board-choice/board-options'
import { useOwnHost } from '../../game/session/own-host'
import { showFailure } from '../../game/session/show-failure'

const ROOM_FOR_NUMBER = 4

/** Whether a shipped board has this name, or a stored one other than `ownId`. */
export function nameIsTaken(name: string, ownId?: string): boolean {
  const shipped = Object.values(SHIPPED_NAMES).flatMap((each) => [each, boardName(each)])
  const stored = useOwnHost().boards.flatMap((board) => (board.id === ownId ? [] : [board.name]))
  return [...shipped, ...stored].some((taken) => sameName(taken, name))
}

/** A board of its own, with an id and a name that no other has. */
export function asNewBoard(board: Board, wantedName: string): Board {
  const cut = (length: number) => tidyText(wantedName.slice(0, length))
  let name = cut(BOARD_LIMITS.name)
  for (let number = 2; nameIsTaken(name); number++) {
    name = `${cut(BOARD_LIMITS.name - ROOM_FOR_NUMBER).replace(/ \d{1,2}$/, '')} ${number}`
  }
  return { ...board, id: `board-${bytesToHex(randomBytes(6))}`, name }
}

/** Whether the host stored it. If not, the player has been told why. */
export async function storeBoard(board: Board): Promise<boolean> {
  return showFailure(await useOwnHost().request({ type: 'saveBoard', board })) === null
}
