import type { Seat } from '../../../engine/state'
import { LIMITS } from '../../../protocol/limits'
import type { Ceremony } from '../play/ceremony'
import type { Referee } from '../play/referee'
import { OWNER_DEVICE } from '../seats/seating'
import { type Answer, forMember, type Handlers, type Member } from './handler'

/** What players and watchers do at the table. */
export const playing = {
  pledge: forMember(({ game, pledge }, member) =>
    inCeremony(member, game, (ceremony) => ceremony.pledge(member.device, pledge)),
  ),

  reveal: forMember(({ game, value }, member) =>
    inCeremony(member, game, (ceremony) => ceremony.reveal(member.device, value)),
  ),

  command: forMember(({ game, seat, prompt, command }, member) =>
    inOwnSeat(member, game, seat, (referee) => {
      const { room, connection } = member
      const { id } = room.seating.at(seat)
      if (command.type === 'resign' && command.takenOut) return 'notOwner'
      if (command.type === 'propose' && !room.proposals.allows(id)) return 'tooFast'
      const refusal = referee.command(seat, command, prompt)
      if (refusal) return refusal
      if (command.type === 'propose') room.proposals.spend(id)
      connection.creditMove()
    }),
  ),

  voteStop: forMember(({ game, seat, agree }, member) =>
    inOwnSeat(member, game, seat, ({ match, attendance, stopVote }) => {
      if (match.isOver) return 'gameOver'
      if (!attendance.people().includes(seat)) return 'notPlaying'
      stopVote.cast(seat, agree)
    }),
  ),

  watchBots: forMember(({ on }, { room, device }) => {
    const botsAlone = room.referee?.botsAlone
    if (!botsAlone) return 'notNow'
    const couldDecide = device === OWNER_DEVICE || room.seating.heldBy(device).length > 0
    if (botsAlone.mode ? !botsAlone.deciders.includes(device) : !couldDecide) return 'notOwner'
    if (botsAlone.mode && room.settings.paused && !on) return 'paused'
    botsAlone.choose(device, on)
  }),

  react: forMember(({ seat, reaction }, { room, device }) => {
    const player = room.seating.players[seat]
    if (player?.device !== device) return 'notYourSeat'
    if (!room.reactions.allows(player.id)) return 'tooFast'
    room.reactions.spend(player.id)
    room.connections.tellAll({ type: 'reaction', seat, reaction })
  }),

  history: forMember(({ game, from }, { room, connection }) => {
    const match = room.referee?.match
    if (match?.info.id !== game) return 'stale'
    const moves = match.moves.slice(from, from + LIMITS.movesPerHistoryPage).map(({ events }) => events)
    connection.send({ type: 'history', game, from, moves })
  }),
} satisfies Partial<Handlers>

function inCeremony({ room }: Member, game: string, act: (ceremony: Ceremony) => Answer): Answer {
  return room.ceremony?.game === game ? act(room.ceremony) : 'stale'
}

function inOwnSeat({ room, device }: Member, game: string, seat: Seat, act: (referee: Referee) => Answer): Answer {
  if (room.seating.players[seat]?.device !== device) return 'notYourSeat'
  return room.referee?.match.info.id === game ? act(room.referee) : 'stale'
}
