import type { Seat } from '../../../engine/state'
import { LIMITS } from '../../../protocol/limits'
import type { Ceremony } from '../rooms/ceremony'
import type { Table } from '../rooms/table'
import { type Answer, changingRoom, forMember, type Handlers, type Member } from './handler'

/** What players and watchers do at the table. */
export const playing = {
  pledge: forMember(({ game, pledge }, member) =>
    inCeremony(member, game, (ceremony) => ceremony.pledge(member.device, pledge)),
  ),

  reveal: forMember(({ game, value }, member) =>
    inCeremony(member, game, (ceremony) => ceremony.reveal(member.device, value)),
  ),

  command: forMember(({ game, seat, prompt, command }, member) =>
    inOwnSeat(member, game, seat, (table) => {
      if (command.type !== 'resign' && prompt !== table.match.prompt) return 'stale'
      if (command.type !== 'resign' && member.room.settings.paused) return 'paused'
      const refusal = table.play(seat, command)
      if (refusal) return refusal
      member.connection.creditMove()
      if (table.idleSeats.delete(seat)) member.room.changed()
    }),
  ),

  voteStop: changingRoom(({ game, seat, agree }, member) =>
    inOwnSeat(member, game, seat, (table) => table.voteStop(seat, agree)),
  ),

  watchBots: changingRoom(({ on }, { room, device }) =>
    room.table ? void room.table.watchBots(device, on) : 'notNow',
  ),

  react: forMember(({ seat, reaction }, { room, device }) => {
    const player = room.seating.players[seat]
    if (player?.device !== device) return 'notYourSeat'
    if (!room.reactions.allows(player.id)) return 'tooFast'
    room.reactions.spend(player.id)
    room.broadcast({ type: 'reaction', seat, reaction })
  }),

  history: forMember(({ game, from }, { room, connection }) => {
    const match = room.table?.match
    if (match?.info.id !== game) return 'stale'
    connection.send({ type: 'history', game, from, moves: match.moves.slice(from, from + LIMITS.movesPerHistoryPage) })
  }),
} satisfies Partial<Handlers>

function inCeremony({ room }: Member, game: string, act: (ceremony: Ceremony) => Answer): Answer {
  return room.ceremony?.game === game ? act(room.ceremony) : 'stale'
}

function inOwnSeat({ room, device }: Member, game: string, seat: Seat, act: (table: Table) => Answer): Answer {
  if (room.seating.players[seat]?.device !== device) return 'notYourSeat'
  return room.table?.match.info.id === game ? act(room.table) : 'stale'
}
