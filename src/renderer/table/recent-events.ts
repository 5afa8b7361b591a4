import type { EventOf, GameEvent } from '../../engine/events'

/** The events from the latest roll on, as long as that turn lasts. */
export function sinceRoll(events: readonly GameEvent[]): GameEvent[] {
  const start = events.findLastIndex(({ type }) => type === 'diceRolled' || type === 'turnStarted')
  return events.slice(Math.max(0, start))
}

/** A card stays on the stage until its player rolls again, or another is drawn. */
export function cardOnShow(events: readonly GameEvent[]): EventOf<'cardDrawn'> | null {
  const index = events.findLastIndex(({ type }) => type === 'cardDrawn')
  const drawn = events[index]
  if (drawn?.type !== 'cardDrawn') return null
  return events.slice(index).some((event) => event.type === 'diceRolled' && event.seat === drawn.seat) ? null : drawn
}

/** The stage says these in other ways. */
export function isTold(event: GameEvent): boolean {
  return event.type !== 'turnStarted' && event.type !== 'offerOpened'
}
