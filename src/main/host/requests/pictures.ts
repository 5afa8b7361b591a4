import { nameKey } from '../../../engine/league/name-key'
import { LIMITS } from '../../../protocol/limits'
import type { Room } from '../rooms/room'
import { type Answer, type Caller, forOwner, type Handler, type Handlers } from './handler'
import { receivePart } from './uploads'

/** The groups in each room's albums, as the room was last told of them. */
export const albumGroups = new WeakMap<Room, { name: string }[]>()

/** Groups' pictures. Each request gets one part and waits for nothing, so a move is never behind more than that. */
export const pictures = {
  listPictures: forViewer((_, caller) => sendList(caller)),

  getPicture: forViewer(({ hash, offset }, caller) => {
    const bytes = shownTo(caller).some((picture) => picture.hash === hash) && caller.host.pictures.read(hash)
    if (!bytes) return 'noSuchPicture'
    const data = bytes.toString('base64', offset, offset + LIMITS.filePartBytes)
    caller.connection.send({ type: 'picture', hash, size: bytes.length, offset, data })
  }),

  setPicture: forOwner((part, caller) => {
    const bytes = receivePart(part, caller.connection, () =>
      part.size > LIMITS.pictureBytes ? 'badPicture' : undefined,
    )
    return Buffer.isBuffer(bytes) ? change(part.group, bytes, caller) : bytes
  }),

  removePicture: forOwner(({ group }, caller) => change(group, null, caller)),
} satisfies Partial<Handlers>

/** For the owner, and within its allowance for a device in a room. */
function forViewer<Message>(handle: Handler<Message>): Handler<Message> {
  return (message, { host, connection }) => {
    if (connection.role !== 'owner') {
      if (!host.rooms.holding(connection)) return 'notInRoom'
      if (!host.pictureRequests.allows(connection.ends.from)) return 'tooFast'
      host.pictureRequests.spend(connection.ends.from)
    }
    // Pictures must not use up the messages that a move needs.
    connection.creditMove()
    return handle(message, { host, connection })
  }
}

function shownTo({ host, connection }: Caller) {
  if (connection.role === 'owner' || host.pictures.all.length === 0) return host.pictures.all
  const room = host.rooms.holding(connection)
  const onBoard = room?.board.tiles.filter((tile) => tile.kind === 'group') ?? []
  const groups = new Set([...onBoard, ...((room && albumGroups.get(room)) ?? [])].map(({ name }) => nameKey(name)))
  return host.pictures.all.filter(({ group }) => groups.has(group))
}

function sendList(caller: Caller): undefined {
  caller.connection.send({ type: 'pictures', pictures: shownTo(caller) })
}

function change(group: string, bytes: Buffer | null, { host, connection }: Caller): Answer {
  const refusal = host.pictures.set(group, bytes)
  if (refusal) return refusal
  connection.creditMove()
  const inRooms = host.rooms.all.flatMap(({ connections }) => connections.all)
  for (const told of new Set([connection, ...host.boardWatchers, ...inRooms])) sendList({ host, connection: told })
}
