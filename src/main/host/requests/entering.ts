import type { ClientMessageOf } from '../../../protocol/client-messages'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { decodeRoomCode } from '../../../protocol/room-code'
import { hostsForCode } from '../../discovery/locate'
import type { Room } from '../rooms/room'
import { OWNER_DEVICE } from '../rooms/seating'
import { deviceOf, sameSecret } from '../secrets'
import { type Answer, type Caller, forMember, forOwner, type Handlers } from './handler'

/** Finding, opening, entering and leaving rooms. */
export const entering = {
  createRoom: forOwner(({ access }, caller) => enterAsOwner(caller, caller.host.rooms.create(access))),

  resumeGame: forOwner(({ file }, caller) => enterAsOwner(caller, caller.host.rooms.resume(file))),

  closeRoom: forOwner(forMember((_, { host, room }) => void host.rooms.close(room))),

  watchNearby: forOwner(
    async ({ on }, { host, connection }) => void (await host.publicity.watchNearby(connection, on)),
  ),

  locateCode: forOwner(({ code }, { host, connection }) => {
    const decoded = decodeRoomCode(code)
    if (!decoded) return 'wrongCode'
    host.network.refreshAdapters()
    connection.send({ type: 'located', code, hosts: hostsForCode(decoded, host.network.adapters) })
  }),

  join(message, caller) {
    const device = caller.connection.role === 'owner' ? OWNER_DEVICE : deviceOf(message.key)
    const room = findRoom(message, caller, device)
    if (typeof room === 'string') return room
    const { devices } = room.presence
    if (!belongsIn(room, device) && devices.size >= LIMITS.devicesPerRoom) return 'roomCrowded'
    enter(caller, room, device)
  },

  leave: forMember((_, { host, connection, room, device }) => {
    const othersPlayOn = room.phase === 'playing' && room.settings.access !== 'solo'
    const seats = room.seating.heldBy(device)
    if (room.phase === 'lobby') room.seating.remove((player) => seats.includes(player))
    else for (const { id } of seats) room.departed.add(id)
    room.release(connection, { reason: 'asked', saved: room.phase === 'playing' })
    if (device === OWNER_DEVICE && !othersPlayOn && !room.presence.isHere(OWNER_DEVICE)) host.rooms.close(room)
    return undefined
  }),
} satisfies Partial<Handlers>

async function enterAsOwner(caller: Caller, room: Room | Refusal): Promise<Answer> {
  if (typeof room === 'string') return room
  enter(caller, room, OWNER_DEVICE)
  // The invite works by the time that the owner hears "done".
  await caller.host.publicity.sync()
}

function enter({ host, connection }: Caller, room: Room, device: string): void {
  const earlier = host.rooms.holding(connection)
  if (earlier === room) room.presence.members.delete(connection)
  else earlier?.release(connection)
  room.admit(connection, device)
}

function belongsIn(room: Room, device: string): boolean {
  return device === OWNER_DEVICE || room.seating.heldBy(device).length > 0 || room.presence.isHere(device)
}

/** A seat's own key always gets in, so that nobody's guessing can lock a player out. */
function findRoom({ room: id, code }: ClientMessageOf<'join'>, caller: Caller, device: string): Room | Refusal {
  const { rooms, wrongGuesses } = caller.host
  const visible = rooms.all.filter((room) => room.settings.access !== 'solo' || device === OWNER_DEVICE)
  const candidates = visible.filter((room) => id === undefined || room.id === id)
  const [named] = id === undefined ? [] : candidates
  if (id !== undefined && !named) return 'roomNotOpen'
  if (named && (named.settings.access === 'open' || belongsIn(named, device))) return named
  if (code === undefined) return 'codeNeeded'

  const { address } = caller.connection
  const pin = decodeRoomCode(code)?.pin ?? ''
  const room = candidates.find((candidate) => sameSecret(pin, candidate.pin))
  if (room && belongsIn(room, device)) return room
  if (!wrongGuesses.allows(address)) return 'tooManyGuesses'
  if (!room) wrongGuesses.spend(address)
  return room ?? 'wrongCode'
}
