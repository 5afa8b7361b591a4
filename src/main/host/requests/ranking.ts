import { setTimeout as pause } from 'node:timers/promises'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import { hallOf, leagueAt } from '../league/league-views'
import { inSlices } from '../storage/slices'
import { type Answer, type Caller, forMember, forOwner, type Handlers } from './handler'

/** Enough to count a few saves. With more, the hall is shown as it is so far. */
const RECOUNT_WAIT_MS = 250

/** The league: for anyone in a room what concerns that room, and for the owner all of it. */
export const ranking = {
  showLeague: (_, caller) => sendLeague(caller),

  turnCard: forMember(({ player }, { host, room, device }) => {
    const match = room.referee?.match
    if (!match?.isOver) return 'notNow'
    if (room.seating.find(player)?.device !== device) return 'notYourSeat'
    const turned = host.league.turnedIn(match)
    if (turned.has(player)) return
    turned.add(player)
    room.connections.tellAll({ type: 'cardTurned', game: match.info.id, player })
  }),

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
} satisfies Partial<Handlers>

async function sendLeague({ host: { rooms, league }, connection }: Caller): Promise<Answer> {
  const room = rooms.holding(connection)
  if (!room) return 'notInRoom'
  const match = room.referee?.match
  if (match) await league.follow(match)
  const roster = await league.roster()
  // The owner may have shown this device out meanwhile.
  if (rooms.holding(connection) !== room) return 'notInRoom'
  const game = match?.isOver ? match.info.id : null
  const turned = match ? league.turnedIn(match) : new Set<string>()
  connection.send(leagueAt({ room: room.id, players: room.seating.players, game, turned }, roster, Date.now()))
}

async function sendHall({ host: { league }, connection }: Caller): Promise<Answer> {
  const counting = league.isCounting
  const hall = await inSlices(hallOf(await league.roster()))
  connection.send({ type: 'hall', ...hall, counting, unreadable: league.unreadable })
  return undefined
}
