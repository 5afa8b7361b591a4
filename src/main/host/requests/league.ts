import { setTimeout as pause } from 'node:timers/promises'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import { hallOf } from '../league/hall'
import { leagueAt } from '../league/room-league'
import { inSlices } from '../storage/slices'
import { type Answer, type Caller, forOwner, type Handlers } from './handler'
import { albumGroups } from './pictures'

/** Enough to count a few saves. With more, the hall is shown as it is so far. */
const RECOUNT_WAIT_MS = 250

/** The league: for anyone in a room what concerns that room, and for the owner all of it. */
export const league = {
  showLeague: (_, caller) => sendLeague(caller),

  async turnCard({ player, extra }, { host, connection }) {
    const room = host.rooms.holding(connection)
    const match = room?.referee?.match
    if (!room) return 'notInRoom'
    if (!match?.isOver) return 'notNow'
    const seat = room.seating.players.findIndex(({ id }) => id === player)
    if (room.seating.players[seat]?.device !== room.connections.deviceOf(connection)) return 'notYourSeat'
    if (!(await host.league.turnCard(match, seat, extra))) return
    room.connections.tellAll({ type: 'cardTurned', game: match.info.id, player, extra })
  },

  showHall: forOwner(async ({ recount }, caller) => {
    if (recount) await Promise.race([caller.host.league.catchUp(), pause(RECOUNT_WAIT_MS, null, { ref: false })])
    return sendHall(caller)
  }),

  renamePerson: forOwner(async ({ name, to: typed, follow }, caller) => {
    const to = cleanName(typed)
    return nameRefusal(to) ?? (await caller.host.league.amend({ name, to, follow })) ?? sendHall(caller)
  }),

  removePerson: forOwner(
    async ({ name }, caller) => (await caller.host.league.amend({ name, to: null, follow: false })) ?? sendHall(caller),
  ),

  undoChange: forOwner(async ({ change }, caller) => (await caller.host.league.undo(change)) ?? sendHall(caller)),
} satisfies Partial<Handlers>

async function sendLeague({ host, connection }: Caller): Promise<Answer> {
  const room = host.rooms.holding(connection)
  if (!room) return 'notInRoom'
  const match = room.referee?.match
  const shown = match && (await host.league.summaryOf(match))
  const roster = await host.league.roster()
  // The owner may have shown this device out meanwhile.
  if (host.rooms.holding(connection) !== room) return 'notInRoom'
  const { id, seating, phase, referee } = room
  // A rematch may have changed the seats meanwhile.
  const table = { room: id, players: seating.players, isLobby: phase === 'lobby' }
  const told = leagueAt({ ...table, shown: referee?.match === match ? shown : undefined }, roster, Date.now())
  const inAlbums = told.fans.flatMap(({ album }) => album)
  albumGroups.set(room, inAlbums)
  connection.send(told)
}

async function sendHall({ host, connection }: Caller): Promise<Answer> {
  const counting = host.league.isCounting
  const hall = await inSlices(hallOf(await host.league.roster()))
  connection.send({ type: 'hall', ...hall, counting, unreadable: host.league.unreadable })
  return undefined
}
