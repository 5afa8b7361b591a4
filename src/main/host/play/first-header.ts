import type { Board } from '../../../engine/board/board'
import type { DiceTerms } from '../../../engine/dice/stream'
import { initialState } from '../../../engine/game'
import type { HouseRules } from '../../../engine/house-rules'
import { type Header, type RoomEntry, SAVE_FORMAT, SAVE_VERSION } from '../storage/journal-format'
import type { Ceremony } from './ceremony'

interface SetUp {
  board: Board
  rules: HouseRules
  dice: DiceTerms
  room: RoomEntry
  stage?: string
}

/** The first line of a new game's save. */
export function firstHeader({ game, seed }: Ceremony, { board, rules, dice, room, stage }: SetUp): Header {
  const players = room.players.map(({ id, name, token, bot }) => ({ id, name, token, bot }))
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: { id: game, board, rules, players, dice, ...(stage && { stage }) },
    dealsExtraCards: true,
    seed,
    room,
    state: initialState(players.length, rules),
  }
}
