import { standardBoard } from '../../../engine/board/standard-board'
import { CLASSIC_RULES } from '../../../engine/house-rules'
import type { Access } from '../../../protocol/room-view'
import { nextStatus } from '../seats/seat-status'
import { movedTo, newlySeated, type Seated } from '../seats/seating'
import type { RoomEntry, SavedGame } from '../storage/journal-format'
import type { StoredRoom } from '../storage/room-files'
import type { Room } from './room'

/** The room as it would open again. Who is connected is no part of that, so a dropped phone writes nothing. */
export function storedFormOf(room: Room): StoredRoom {
  const { id, settings, access, seating, claims, referee, board, remote } = room
  const game: StoredRoom['game'] = referee && {
    id: referee.match.info.id,
    file: referee.match.journal.file,
    isOver: referee.match.isOver,
    botsAlone: referee.botsAlone.mode,
  }
  const seats = seating.players.map(onceClosed)
  const crowd = room.crowd.stored
  return { id, settings, door: access.stored, seats, claims: claims.all, game, dismissed: false, board, remote, crowd }
}

/** What a save says of its room. */
export function roomEntryOf({ id, settings, access: { pin }, seating }: Room): RoomEntry {
  const { access, pace, turnSeconds, paused, calmShows } = settings
  const players = seating.players.map(({ id, name, token, bot, device, handovers }) => {
    return { id, name, token, bot, device, ...(handovers && { handovers }) }
  })
  return { id, access, pin, pace, turnSeconds, players, ...(paused && { paused }), ...(calmShows && { calmShows }) }
}

export function emptyRoom(id: string, access: Access, pin: string): StoredRoom {
  return {
    id,
    settings: {
      access,
      address: null,
      rules: CLASSIC_RULES,
      pace: 'normal',
      turnSeconds: null,
      paused: false,
      calmShows: false,
    },
    door: { pin, removed: [], pinIsKnown: false },
    seats: [],
    claims: [],
    game: null,
    dismissed: false,
    board: standardBoard(),
  }
}

/** For a save that has no room's file: an old one, or one from another computer. */
export function roomAround(saved: SavedGame): StoredRoom {
  const { header, room } = saved
  const { id, access, pin, pace, turnSeconds, calmShows = false, players } = room
  const { board, rules } = header.game
  const empty = emptyRoom(id, access, pin)
  const seats = players.map(newlySeated).map(onceClosed)
  return withNewsIn(saved, {
    ...empty,
    settings: { ...empty.settings, rules, pace, turnSeconds, calmShows },
    seats,
    board,
  })
}

/**
 * A save may come back from another computer, or a room's file from a backup, so the save can know of later handovers,
 * take-outs and a pause. Whether a seat is a bot's is always for the save to say.
 */
export function withNewsIn({ room, moves }: SavedGame, stored: StoredRoom): StoredRoom {
  const takenOut = moves.flatMap(({ by }) => (by?.command.type === 'resign' && by.command.takenOut ? by.seat : []))
  const seats = stored.seats.map((kept, seat) => {
    const saved = room.players[seat]
    const player = saved && saved.id !== kept.id ? onceClosed(newlySeated(saved)) : kept
    if (takenOut.includes(seat)) return { ...player, status: nextStatus(player.status, 'takenOut', 0) }
    const { device, handovers = 0 } = saved ?? {}
    if (!device) return player
    // Older files do not count their handovers.
    const isStranger = device !== player.device && !player.earlierDevices.includes(device)
    const isLater = handovers > (player.handovers ?? 0) || (!player.handovers && isStranger)
    return isLater ? { ...movedTo(player, device), handovers: handovers || 1 } : player
  })
  return { ...stored, seats, settings: { ...stored.settings, paused: room.paused ?? stored.settings.paused } }
}

function onceClosed(player: Seated): Seated {
  return { ...player, status: nextStatus(player.status, 'roomClosed', 0) }
}
