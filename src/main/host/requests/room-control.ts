import type { ClientMessageOf } from '../../../protocol/client-messages'
import { OWNER_DEVICE } from '../seats/seating'
import { type Answer, forMember, forOwner, forRemote, type Handlers, type Member } from './handler'

/** What the owner decides for the whole room. With the remote, one other device can start, pause and rematch. */
export const roomControl = {
  configure: (change, caller) =>
    (onlyPauses(change) ? forRemote : forOwner)<ClientMessageOf<'configure'>>(forMember(configure))(change, caller),

  start: forRemote(forMember((_, { room }) => (room.phase === 'lobby' ? room.start() : 'alreadyStarted'))),

  rematch: forRemote(
    forMember(({ rotate }, { room }) => {
      if (room.phase !== 'over') return 'notNow'
      const [first] = room.seating.players
      const { stage } = room
      const refusal = room.start(stage)
      // If the first player has gone home, the first turn has moved on already.
      if (!refusal && rotate && !stage && room.seating.players[0] === first) room.seating.rotate()
      return refusal
    }),
  ),

  lendRemote: forOwner(forMember(lendRemote)),

  backToLobby: forOwner(
    forMember((_, { host, room }) => {
      if (room.phase !== 'over') return 'notNow'
      room.putGameAway()
      host.rooms.followBoards()
    }),
  ),
} satisfies Partial<Handlers>

function onlyPauses(change: ClientMessageOf<'configure'>): boolean {
  return Object.keys(change).every((field) => ['type', 'id', 'paused'].includes(field))
}

function lendRemote({ player: id }: ClientMessageOf<'lendRemote'>, { room }: Member): Answer {
  if (id === null) return void (room.remote = undefined)
  const player = room.seating.find(id)
  if (!player) return 'noSuchPlayer'
  const { device } = player
  if (!device || device === OWNER_DEVICE) return 'notNow'
  if (!room.connections.isHere(device) || !room.seating.staysAt(device)) return 'notNow'
  room.remote = device
}

/** Takes all of the changes or none. */
function configure(change: ClientMessageOf<'configure'>, { host, room }: Member): Answer {
  const { settings, phase } = room
  const board = change.board === undefined ? room.board : host.boards.find(change.board)
  if ((change.rules || change.board) && phase !== 'lobby') return 'alreadyStarted'
  // A guest could take a rival's seat.
  if (change.access && room.stage) return 'notNow'
  if (change.paused && phase !== 'playing') return 'notNow'
  if (!board) return 'noSuchBoard'
  if (change.access || change.address) host.network.refreshAdapters()
  if (change.address && !host.network.adapters.some(({ address }) => address === change.address)) return 'noSuchAddress'

  Object.assign(settings, Object.fromEntries(Object.entries(change).filter(([field]) => field in settings)))
  room.board = board
}
