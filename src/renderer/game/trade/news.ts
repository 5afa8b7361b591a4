import type { EventOf, GameEvent } from '../../../engine/events'
import type { Seat, Trade } from '../../../engine/state'

export type Ending = EventOf<'tradeDeclined' | 'tradeLapsed'>

/**
 * Whether this screen must be told why a proposal is gone. It need not if it ended the proposal itself, or if another
 * has taken its place. `open` are the proposals after the event.
 */
export function needsTelling(event: GameEvent, mySeats: readonly Seat[], open: readonly Trade[]): event is Ending {
  if (event.type !== 'tradeDeclined' && event.type !== 'tradeLapsed') return false
  const { from, to } = event
  const isOpen = (proposer: Seat, receiver: Seat) =>
    open.some((trade) => trade.from === proposer && trade.to === receiver)
  if (event.type === 'tradeLapsed') {
    if (event.reason === 'replaced') return mySeats.includes(to) && !isOpen(from, to)
    return mySeats.includes(from) || mySeats.includes(to)
  }
  if (mySeats.includes(event.seat)) return event.reason === 'standIn'
  if (event.seat === from) return mySeats.includes(to)
  const isCountered = event.reason === undefined && isOpen(to, from)
  return mySeats.includes(from) && !isCountered
}
