import type { ClientMessageOf } from '../../../protocol/client-messages'
import { startGame } from '../rooms/start-game'
import { type Answer, changingRoom, forOwner, type Handlers, type Member } from './handler'

/** What the owner decides for the whole room. */
export const directing = {
  configure: forOwner(changingRoom(configure)),

  start: forOwner(changingRoom((_, { room }) => (room.phase === 'lobby' ? startGame(room) : 'alreadyStarted'))),

  rematch: forOwner(changingRoom((_, { room }) => (room.phase === 'over' ? startGame(room) : 'notNow'))),

  backToLobby: forOwner(changingRoom((_, { room }) => (room.phase === 'over' ? void room.clearTable() : 'notNow'))),
} satisfies Partial<Handlers>

/** Takes all of the changes or none. */
function configure(change: ClientMessageOf<'configure'>, { host, room }: Member): Answer {
  const { settings, table, phase } = room
  const board = change.board === undefined ? settings.board : host.boards.find(change.board)
  if ((change.rules || change.board) && phase !== 'lobby') return 'alreadyStarted'
  if (change.paused && phase !== 'playing') return 'notNow'
  if (!board) return 'noSuchBoard'
  if (change.access || change.address) host.network.refreshAdapters()
  if (change.address && !host.network.adapters.some(({ address }) => address === change.address)) return 'noSuchAddress'

  const before = { saved: JSON.stringify(room.saved), turnSeconds: settings.turnSeconds }
  const {
    access = settings.access,
    address = settings.address,
    rules = settings.rules,
    pace = settings.pace,
    turnSeconds = settings.turnSeconds,
    paused = settings.paused,
  } = change
  Object.assign(settings, { access, address, rules, board, pace, turnSeconds, paused })
  if (JSON.stringify(room.saved) !== before.saved) room.save()
  if (table && turnSeconds !== before.turnSeconds) {
    table.match.restartTurnTimer()
    table.restate()
  }
}
