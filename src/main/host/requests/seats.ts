import type { Room } from '../rooms/room'
import { OWNER_DEVICE, type Seated } from '../rooms/seating'
import { newId } from '../secrets'
import { type Answer, changingRoom, forOwner, type Handler, type Handlers, mayManage, type Member } from './handler'

/** Taking, changing, giving up and handing over seats. */
export const seats = {
  sit: inLobby(({ name, token }, { room, device }) => room.seating.sit(device, name, token)),

  addBot: forOwner(inLobby(({ level }, { room }) => room.seating.addBot(level))),

  shuffleSeats: forOwner(inLobby((_, { room }) => void room.seating.shuffle())),

  editPlayer: managing((change, { room }, player) =>
    room.phase === 'lobby' ? room.seating.edit(player, change) : 'alreadyStarted',
  ),

  removePlayer: managing((_, { room, device }, player) => {
    if (room.phase !== 'lobby') return giveUpFor(room, player)
    room.seating.remove((seated) => seated === player)
    if (!player.device || player.device === device || room.seating.heldBy(player.device).length > 0) return
    for (const connection of room.presence.connectionsOf(player.device)) {
      room.release(connection, { reason: 'removed', saved: false })
    }
  }),

  standIn: managing(({ on }, { room }, player) => {
    if (room.phase !== 'playing' || player.bot) return 'notNow'
    room.table?.idleSeats[on ? 'add' : 'delete'](room.seating.players.indexOf(player))
  }),

  claimSeat: changingRoom(({ player: id }, { room, device }) => {
    const player = room.seating.find(id)
    if (!player) return 'noSuchPlayer'
    if (!room.presence.isAway(player)) return 'seatNotAway'
    if (device === OWNER_DEVICE) return void handOver(room, player, device)
    room.claims = [...room.claims.filter((claim) => claim.device !== device), { id: newId(), player: id, device }]
  }),

  answerClaim: forOwner(
    changingRoom(({ claim: id, grant }, { room }) => {
      const claim = room.claims.find((open) => open.id === id)
      const player = claim && room.seating.find(claim.player)
      if (!player) return 'seatNotAway'
      room.claims = room.claims.filter((open) => open !== claim)
      if (grant) handOver(room, player, claim.device)
    }),
  ),
} satisfies Partial<Handlers>

function inLobby<Message>(handle: (message: Message, member: Member) => Answer): Handler<Message> {
  return changingRoom((message, member) => (member.room.phase === 'lobby' ? handle(message, member) : 'alreadyStarted'))
}

function managing<Message extends { player: string }>(
  handle: (message: Message, member: Member, player: Seated) => Answer,
): Handler<Message> {
  return changingRoom((message, member) => {
    const player = member.room.seating.find(message.player)
    if (!player) return 'noSuchPlayer'
    return mayManage(member, player) ? handle(message, member, player) : 'notYourSeat'
  })
}

/** A stand-in never gives up, so without this a classic game could not end once someone has gone home. */
function giveUpFor(room: Room, player: Seated): Answer {
  if (!room.table) return 'notNow'
  if (!room.presence.isAway(player)) return 'seatNotAway'
  const refusal = room.table.play(room.seating.players.indexOf(player), { type: 'resign' })
  if (!refusal) room.departed.add(player.id)
  return refusal
}

/** The old device's key no longer opens the seat. */
function handOver(room: Room, player: Seated, device: string): void {
  player.device = device
  room.departed.delete(player.id)
  room.table?.idleSeats.delete(room.seating.players.indexOf(player))
  room.save()
}
