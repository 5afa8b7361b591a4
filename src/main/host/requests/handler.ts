import type { ClientMessage, ClientMessageOf } from '../../../protocol/client-messages'
import type { Refusal } from '../../../protocol/refusals'
import type { Network } from '../network'
import type { Publicity } from '../publicity'
import type { RateLimit } from '../rate-limit'
import type { Room } from '../rooms/room'
import type { Rooms } from '../rooms/rooms'
import { OWNER_DEVICE } from '../rooms/seating'
import type { Boards } from '../storage/boards'
import type { Saves } from '../storage/saves'
import type { Connection } from '../web/connection'

export interface HostParts {
  rooms: Rooms
  saves: Saves
  boards: Boards
  network: Network
  publicity: Publicity
  wrongGuesses: RateLimit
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
export type Answer = Refusal | undefined

export type Handler<Message, Who = Caller> = (message: Message, who: Who) => Answer | Promise<Answer>

export type Handlers = { [Type in Exclude<ClientMessage['type'], 'hello'>]: Handler<ClientMessageOf<Type>> }

export function forOwner<Message>(handle: Handler<Message>): Handler<Message> {
  return (message, caller) => (caller.connection.role === 'owner' ? handle(message, caller) : 'notOwner')
}

export function forMember<Message>(handle: Handler<Message, Member>): Handler<Message> {
  return (message, { host, connection }) => {
    const room = host.rooms.holding(connection)
    const device = room?.presence.members.get(connection)
    return room && device ? handle(message, { host, connection, room, device }) : 'notInRoom'
  }
}

/** For a member's request that changes the room: everyone is told once it is done. */
export function changingRoom<Message>(handle: (message: Message, who: Member) => Answer): Handler<Message> {
  return forMember((message, member) => {
    const refusal = handle(message, member)
    if (!refusal) member.room.changed()
    return refusal
  })
}

/** The owner may manage any seat, though never play it. */
export function mayManage({ device }: Member, player: { device: string | null }): boolean {
  return device === OWNER_DEVICE || device === player.device
}
