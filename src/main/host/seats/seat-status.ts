// The status of a seat. Nothing but `nextStatus` changes one.
//
//   bot       No person ever had it.
//   here      Its device is connected, and its person plays.
//   resting   Its device is connected, and a stand-in plays on request.
//   away      Its device has dropped out, and the grace period runs on the game's clock.
//   covered   Its device is gone, and a stand-in plays.
//   awaited   Nobody has come for it since the room was opened again or the seat was freed. Nothing is played for it.
//   takenOut  The owner has given up for its person, who is not in the next game.
//
// `goneHome` marks a person who chose to leave. They are not in the next game either, unless they come back.
import * as z from 'zod'

export const seatStatusSchema = z.discriminatedUnion('is', [
  z.object({ is: z.enum(['bot', 'here', 'resting', 'takenOut']) }),
  z.object({ is: z.literal('away'), sinceMs: z.number() }),
  z.object({ is: z.enum(['covered', 'awaited']), goneHome: z.boolean() }),
])

export type SeatStatus = z.infer<typeof seatStatusSchema>

export type SeatEvent =
  | 'arrived'
  | 'dropped'
  | 'left'
  | 'graceOver'
  | 'standInAsked'
  | 'standInDismissed'
  | 'handedOver'
  | 'freed'
  | 'takenOut'
  | 'gameBegan'
  | 'roomClosed'

/** `nowMs` is the time on the game's clock. */
export function nextStatus(status: SeatStatus, event: SeatEvent, nowMs: number): SeatStatus {
  if (status.is === 'bot' || status.is === 'takenOut') return status
  const goneHome = hasGoneHome(status)
  const connected = isConnected(status)
  const away: SeatStatus = { is: 'away', sinceMs: nowMs }
  const covered: SeatStatus = { is: 'covered', goneHome }
  switch (event) {
    case 'arrived':
      return connected ? status : { is: 'here' }
    case 'dropped':
      if (!connected) return status
      return status.is === 'resting' ? covered : away
    case 'left':
      return { is: 'covered', goneHome: true }
    case 'graceOver':
      return status.is === 'away' ? covered : status
    case 'standInAsked':
      return connected ? { is: 'resting' } : covered
    case 'standInDismissed':
      if (connected) return { is: 'here' }
      return status.is === 'covered' && !goneHome ? away : status
    case 'handedOver':
      return { is: 'here' }
    case 'freed':
      return { is: 'awaited', goneHome: false }
    case 'takenOut':
      return { is: 'takenOut' }
    case 'gameBegan':
      if (connected) return { is: 'here' }
      return goneHome ? covered : away
    case 'roomClosed':
      return { is: 'awaited', goneHome }
  }
}

export function isConnected({ is }: SeatStatus): boolean {
  return is === 'here' || is === 'resting'
}

export function hasStandIn({ is }: SeatStatus): boolean {
  return is === 'resting' || is === 'covered'
}

export function playsNextGame(status: SeatStatus): boolean {
  return status.is !== 'takenOut' && !hasGoneHome(status)
}

function hasGoneHome(status: SeatStatus): boolean {
  return 'goneHome' in status && status.goneHome
}
