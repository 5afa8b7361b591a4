import { cleanName, nameRefusal } from '../../../protocol/player-name'
import type { Room } from '../rooms/room'
import { roomEntryOf } from '../rooms/stored-form'
import { claimRefusal } from '../seats/claims'
import { distinctName } from '../seats/distinct-name'
import { isConnected } from '../seats/seat-status'
import { newlySeated, OWNER_DEVICE, type Seated } from '../seats/seating'
import { type Answer, forMember, forOwner, forRemote, type Handler, type Handlers, type Member } from './handler'

/** Taking, changing, giving up and handing over seats. */
export const sitting = {
  sit: inLobby(({ name, token }, { room, device }) => room.seating.sit(device, name, token)),

  typing: forMember(({ on }, { room, connection }) => void room.connections.setTyping(connection, on)),

  addBot: forOwner(inLobby(({ level }, { room }) => room.seating.addBot(level))),

  shuffleSeats: forOwner(inLobby((_, { room }) => void room.seating.shuffle())),

  editPlayer: managing((change, { room }, player) =>
    room.phase === 'lobby' ? room.seating.edit(player, change) : 'alreadyStarted',
  ),

  removePlayer: managing((_, { room, device }, player) => {
    if (room.phase !== 'lobby') return takeOut(room, player)
    room.seating.remove((seated) => seated === player)
    if (player.device && player.device !== device && room.seating.heldBy(player.device).length === 0) {
      showOut(room, player.device)
    }
  }),

  standIn: managing(({ on }, { room }, player) => {
    const { referee, seating } = room
    if (!referee || room.phase !== 'playing' || player.bot) return 'notNow'
    // Someone who is out has no say in whether the game goes on.
    if (!referee.attendance.people().includes(seating.players.indexOf(player))) return
    seating.note(on ? 'standInAsked' : 'standInDismissed', [player])
    if (on) referee.attendance.noteStandInAsked()
    else referee.attendance.noteSignOfLife()
  }),

  claimSeat: forMember(({ player: id, name }, { room, device }) => {
    const player = room.seating.find(id)
    if (!player) return 'noSuchPlayer'
    if (player.bot && name !== undefined) return claimBotSeat(room, player, device, cleanName(name))
    const refusal = claimRefusal(player, device)
    if (refusal) return refusal
    if (device === OWNER_DEVICE) handOver(room, player, device)
    else room.claims.ask(player, device)
  }),

  freeSeat: forOwner(
    managing((_, { room }, player) => {
      if (player.bot || room.settings.access === 'solo') return 'notNow'
      if (player.status.is === 'takenOut') return 'notPlaying'
      room.seating.free(player)
    }),
  ),

  withdrawClaim: forMember((_, { room, device }) => void room.claims.withdraw(device)),

  answerClaim: forRemote(
    forMember(({ claim: id, grant }, { room, device }) => {
      const claim = room.claims.all.find((open) => open.id === id)
      const player = claim && room.seating.find(claim.player)
      if (!player) return 'seatNotAway'
      if (device !== OWNER_DEVICE && !player.bot) return 'notOwner'
      room.claims.withdraw(claim.device)
      if (grant && claim.name) takeOver(room, player, claim.device, claim.name)
      else if (grant) handOver(room, player, claim.device)
    }),
  ),
} satisfies Partial<Handlers>

function inLobby<Message>(handle: (message: Message, member: Member) => Answer): Handler<Message> {
  return forMember((message, member) => (member.room.phase === 'lobby' ? handle(message, member) : 'alreadyStarted'))
}

/** The owner may manage any seat, though never play it. */
function managing<Message extends { player: string }>(
  handle: (message: Message, member: Member, player: Seated) => Answer,
): Handler<Message> {
  return forMember((message, member) => {
    const player = member.room.seating.find(message.player)
    if (!player) return 'noSuchPlayer'
    const mayManage = member.device === OWNER_DEVICE || member.device === player.device
    return mayManage ? handle(message, member, player) : 'notYourSeat'
  })
}

function showOut(room: Room, device: string): void {
  room.access.noteRemoved(device)
  room.seating.forget(device)
  room.claims.withdraw(device)
  for (const connection of room.connections.of(device)) {
    room.release(connection, { type: 'left', reason: 'removed', saved: false })
  }
}

/** A stand-in never gives up, so without this a classic game could not end once someone has gone home. */
function takeOut({ referee, seating }: Room, player: Seated): Answer {
  if (!referee) return 'notNow'
  if (player.bot || isConnected(player.status)) return 'seatNotAway'
  const refusal = referee.play({ seat: seating.players.indexOf(player), command: { type: 'resign', takenOut: true } })
  if (!refusal) seating.note('takenOut', [player])
  return refusal
}

const namesAt = ({ seating }: Room): string[] => seating.players.map(({ name }) => name)

function claimBotSeat(room: Room, bot: Seated, device: string, name: string): Answer {
  const refusal = room.claims.botSeatRefusal(bot, device) ?? nameRefusal(name)
  if (refusal) return refusal
  if (device === OWNER_DEVICE) takeOver(room, bot, device, name)
  else room.claims.ask(bot, device, distinctName(name, namesAt(room)))
}

/** The seat gets the watcher's id, so their guesses go along and the bot's wins tonight do not. */
function takeOver(room: Room, player: Seated, device: string, wanted: string): void {
  const { seating, crowd, referee } = room
  const name = distinctName(wanted, namesAt(room))
  const person = { id: crowd.fans.takeSeat(device), name, token: player.token, bot: null }
  handOver(room, Object.assign(player, newlySeated({ ...person, device })), device)
  referee?.match.takeOver(seating.players.indexOf(player), person, roomEntryOf(room))
  referee?.botsAlone.end()
}

function handOver({ seating, connections, referee }: Room, player: Seated, device: string): void {
  seating.handOver(player, device)
  if (connections.isHere(device)) referee?.attendance.noteSignOfLife()
  else seating.note('dropped', seating.heldBy(device))
}
