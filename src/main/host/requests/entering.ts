import type { ClientMessageOf } from '../../../protocol/client-messages'
import { deviceOf, hostProof } from '../../../protocol/host-proof'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { decodeRoomCode } from '../../../protocol/room-code'
import { hostsForCode } from '../../discovery/locate'
import type { Room } from '../rooms/room'
import { lobbyOf } from '../rooms/views'
import { OWNER_DEVICE } from '../seats/seating'
import { sameSecret } from '../secrets'
import { type Answer, type Caller, forMember, forOwner, type Handler, type Handlers, type Member } from './handler'

/** Finding, opening, entering and leaving rooms. */
export const entering = {
  createRoom: forOwner(({ access }, caller) => enterAsOwner(caller, caller.host.rooms.create(access))),

  resumeGame: forOwner(async ({ file }, caller) => enterAsOwner(caller, await caller.host.rooms.resume(file))),

  listLobbies: forOwner((_, { host, connection }) => {
    const lobbies = host.rooms.all.filter(({ referee }) => !referee).map(lobbyOf)
    return void connection.send({ type: 'lobbies', lobbies })
  }),

  closeRoom: forOwner(untilPacked(forMember((_, { host, room }) => void host.rooms.close(room, 'done')))),

  watchNearby: forOwner(
    async ({ on }, { host, connection }) => void (await host.advertising.watchNearby(connection, on)),
  ),

  locateCode: forOwner(({ code }, { host, connection }) => {
    const decoded = decodeRoomCode(code)
    if (!decoded) return 'wrongCode'
    host.network.refreshAdapters()
    connection.send({ type: 'located', code, hosts: hostsForCode(decoded, host.network.adapters) })
  }),

  prove({ room: id, challenge }, { host, connection }) {
    const room = host.rooms.find(id)
    if (!room || room.settings.access === 'solo') return 'roomNotOpen'
    const holders = room.seating.players.flatMap(({ device, earlierDevices }) =>
      [device ?? [], ...earlierDevices].flat(),
    )
    const devices = [...new Set(holders)].filter((device) => device !== OWNER_DEVICE)
    const proofs = devices.map((device) => hostProof({ device, room: id, challenge, host: connection.ends.to }))
    connection.send({ type: 'proof', challenge, proofs })
  },

  join(message, caller) {
    const device = caller.connection.role === 'owner' ? OWNER_DEVICE : deviceOf(message.key)
    const room = findRoom(message, caller, device)
    if (typeof room === 'string') return explain(room, message, caller, device)
    if (!belongsIn(room, device) && room.connections.devices.length >= LIMITS.devicesPerRoom) return 'roomCrowded'
    enter(caller, room, device)
  },

  leave: forMember((_, member) => void leave(member)),
} satisfies Partial<Handlers>

/** A finished game is packed as its room closes, and "done" comes after all that a request has caused. */
function untilPacked<Message>(handle: Handler<Message>): Handler<Message> {
  return (message, caller) => {
    const match = caller.host.rooms.holding(caller.connection)?.referee?.match
    const answer = handle(message, caller)
    return match?.isOver ? caller.host.saves.tasks.inTurn(match.journal.file, () => answer) : answer
  }
}

async function enterAsOwner(caller: Caller, room: Room | Refusal): Promise<Answer> {
  if (typeof room === 'string') return room
  enter(caller, room, OWNER_DEVICE)
  // The invite works by the time that the owner hears "done".
  await caller.host.advertising.sync()
}

function enter({ host, connection }: Caller, room: Room, device: string): void {
  const earlier = host.rooms.holding(connection)
  if (earlier !== room) earlier?.change(() => earlier.release(connection))
  room.change(() => room.admit(connection, device))
}

/** A device gives up nothing until the last of its tabs has left. */
function leave({ host, connection, room, device }: Member): void {
  const { phase, seating, settings } = room
  room.release(connection, { type: 'left', reason: 'asked', saved: phase === 'playing' })
  if (room.connections.isHere(device)) return
  room.claims.withdraw(device)
  const othersPlayOn = phase === 'playing' && settings.access !== 'solo'
  if (device === OWNER_DEVICE && !othersPlayOn) host.rooms.close(room, 'done')
  else if (phase === 'lobby') seating.remove((player) => player.device === device)
  else seating.note('left', seating.heldBy(device))
}

function belongsIn(room: Room, device: string): boolean {
  return device === OWNER_DEVICE || room.seating.knows(device) || room.connections.isHere(device)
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

  const address = caller.connection.ends.from
  const pin = decodeRoomCode(code)?.pin ?? ''
  const room = candidates.find((candidate) => sameSecret(pin, candidate.access.pin))
  if (room && belongsIn(room, device)) return room
  if (!wrongGuesses.allows(address)) return 'tooManyGuesses'
  if (!room) wrongGuesses.spend(address)
  return room ?? 'wrongCode'
}

/** Says so where knocking again is of no use. */
async function explain(code: Refusal, { room: id }: ClientMessageOf<'join'>, { host }: Caller, device: string) {
  const { rooms } = host
  if (rooms.all.some((room) => room.access.hasRemoved(device))) return { code, because: 'removed' } as const
  if (id === undefined || rooms.find(id) || (await rooms.mayOpenAgain(id))) return code
  // It may have been opened while the saves were being looked through.
  return rooms.find(id) ? code : ({ code, because: 'gone' } as const)
}
