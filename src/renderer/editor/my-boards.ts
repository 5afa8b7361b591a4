import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { type Board, BOARD_LIMITS } from '../../engine/board/board'
import { tidyText } from '../../engine/board/check/typed-text'
import { standardBoard } from '../../engine/board/standard-board'
import { useOwnHost } from '../session/own-host'
import { showFailure } from '../session/show-failure'

const ROOM_FOR_NUMBER = 4

/** A board of its own, with an id and a name that no other has. */
export function asNewBoard(board: Board, wantedName: string): Board {
  const taken = new Set([standardBoard(), ...useOwnHost().boards].map(({ name }) => name))
  const cut = (length: number) => tidyText(wantedName.slice(0, length))
  let name = cut(BOARD_LIMITS.name)
  for (let number = 2; taken.has(name); number++) {
    name = `${cut(BOARD_LIMITS.name - ROOM_FOR_NUMBER).replace(/ \d{1,2}$/, '')} ${number}`
  }
  return { ...board, id: `board-${bytesToHex(randomBytes(6))}`, name }
}

/** Whether the host stored it. If not, the player has been told why. */
export async function storeBoard(board: Board): Promise<boolean> {
  return showFailure(await useOwnHost().request({ type: 'saveBoard', board })) === null
}
