import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'

/** Outside a game, leaving is asked about only if it shuts others out or loses something. */
export function leaveOrAsk(): void {
  const room = useRoom()
  const { view } = room
  const hasGuests = view && (view.watchers > 0 || view.players.some(({ bot, mine }) => !bot && !mine))
  if (view?.hosting && (hasGuests || view.savingFails)) useScreen().dialog = 'leave'
  else void room.leave()
}
