import type { GameEvent } from '../../../engine/events'
import { isTold } from '../shown/recent-events'

interface Line {
  key: string
  move: number
  event: GameEvent
}

export const isBidding = ({ type }: GameEvent) => type === 'bidPlaced' || type === 'auctionPassed'

/**
 * The newest first. Of the turns, only one that opens a round gets a line, and a run of levels on one group
 * shares a line. An auction keeps each player's highest bid, and its passes only while it is open.
 * `first` is the number of the first move.
 */
export function logLines(moves: readonly (readonly GameEvent[])[], first: number): Line[] {
  let lines: Line[] = []
  let round = first === 0 ? 1 : Infinity
  for (const [offset, move] of moves.entries()) {
    for (const [index, event] of move.entries()) {
      const last = lines.at(-1)
      const run = last && levelRun(last.event, event)
      if (run) {
        last.event = run
      } else if (event.type === 'turnStarted' ? event.round > round : isTold(event)) {
        lines = withoutOutdated(lines, event)
        lines.push({ key: `${first + offset}.${index}`, move: first + offset, event })
      }
      if (event.type === 'turnStarted') round = event.round
    }
  }
  return lines.reverse()
}

/** The last of the events, with the run of levels that it ends counted in, as the log has it. */
export function lastLine(events: readonly GameEvent[]): GameEvent | undefined {
  return events.reduce<GameEvent | undefined>((last, next) => (last && levelRun(last, next)) ?? next, undefined)
}

/** The two events as one, if both build on the same group or both sell from it. */
function levelRun(last: GameEvent, next: GameEvent): GameEvent | null {
  if (next.type !== 'levelBuilt' && next.type !== 'levelSold') return null
  return last.type === next.type && last.tile === next.tile ? { ...next, pops: last.pops + next.pops } : null
}

function withoutOutdated(lines: Line[], next: GameEvent): Line[] {
  const closes = next.type === 'auctionWon' || next.type === 'auctionClosed'
  if (!closes && next.type !== 'bidPlaced') return lines
  const opened = lines.findLastIndex(({ event }) => event.type === 'auctionOpened')
  const isOutdated = (event: GameEvent) => {
    if (event.type === 'auctionPassed') return closes
    return event.type === 'bidPlaced' && 'seat' in next && event.seat === next.seat
  }
  return lines.filter(({ event }, index) => index < opened || !isOutdated(event))
}
