import type { Board } from '../../../engine/board/board'
import type { DiceTerms } from '../../../engine/dice/stream'
import { initialState } from '../../../engine/game'
import type { HouseRules } from '../../../engine/house-rules'
import { type Header, type RoomEntry, SAVE_FORMAT, SAVE_VERSION } from '../storage/journal-format'
import type { Ceremony } from './ceremony'

/** The first line of a new game's save. */
export function firstHeader(
  { game, seed }: Ceremony,
  { board, rules, dice, room }: { board: Board; rules: HouseRules; dice: DiceTerms; room: RoomEntry },
): Header {
  const players = room.players.map(({ id, name, token, bot }) => ({ id, name, token, bot }))
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: { id: game, board, rules, players, dice },
    seed,
    room,
    state: initialState(players.length, rules),
  }
}
