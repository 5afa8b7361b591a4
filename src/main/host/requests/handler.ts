import type { ClientMessage, ClientMessageOf } from '../../../protocol/client-messages'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { Refusal } from '../../../protocol/refusals'
import type { Firewall } from '../firewall'
import type { League } from '../league/league'
import type { Network } from '../network'
import type { Advertising } from '../advertising'
import type { RateLimit } from '../rate-limit'
import type { Room } from '../rooms/room'
import type { Rooms } from '../rooms/rooms'
import type { Boards } from '../storage/boards'
import type { Pictures } from '../storage/pictures'
import type { Saves } from '../storage/saves'
import type { Connection } from '../web/connection'

export interface HostParts {
  rooms: Rooms
  saves: Saves
  boards: Boards
  pictures: Pictures
  league: League
  /** The owner's connections that are sent the lists of boards and pictures whenever they change. */
  boardWatchers: Set<Connection>
  network: Network
  firewall: Firewall
  advertising: Advertising
  wrongGuesses: RateLimit
  pictureRequests: RateLimit
}

export interface Caller {
  host: HostParts
  connection: Connection
}

export interface Member extends Caller {
  room: Room
  device: string
}

/** Nothing means done. */
export type Answer = Refusal | Pick<HostMessageOf<'refused'>, 'code' | 'because'> | undefined

export type Handler<Message> = (message: Message, caller: Caller) => Answer | Promise<Answer>

export type Handlers = { [Type in Exclude<ClientMessage['type'], 'hello'>]: Handler<ClientMessageOf<Type>> }

export function forOwner<Message>(handle: Handler<Message>): Handler<Message> {
  return (message, caller) => (caller.connection.role === 'owner' ? handle(message, caller) : 'notOwner')
}

/** For the owner, and for the device that has the room's remote. */
export function forRemote<Message>(handle: Handler<Message>): Handler<Message> {
  return (message, caller) => {
    const room = caller.host.rooms.holding(caller.connection)
    const hasRemote = room?.remote !== undefined && room.remote === room.connections.deviceOf(caller.connection)
    return (hasRemote ? handle : forOwner(handle))(message, caller)
  }
}

/** Whatever the handler changes in the room is saved and told before the request is answered. */
export function forMember<Message>(handle: (message: Message, member: Member) => Answer): Handler<Message> {
  return (message, { host, connection }) => {
    const room = host.rooms.holding(connection)
    const device = room?.connections.deviceOf(connection)
    return room && device ? room.change(() => handle(message, { host, connection, room, device })) : 'notInRoom'
  }
}
