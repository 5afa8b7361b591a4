import type { EventOf, GameEvent } from '../../../engine/events'

/** The events from the latest roll on, as long as that turn lasts. */
export function sinceRoll(events: readonly GameEvent[]): GameEvent[] {
  const start = events.findLastIndex(({ type }) => type === 'diceRolled' || type === 'turnStarted')
  return events.slice(Math.max(0, start))
}

/** A card stays on the stage until its player rolls again, or another is drawn. It is fresh while that turn lasts. */
export function cardOnShow(events: readonly GameEvent[]): { drawn: EventOf<'cardDrawn'>; fresh: boolean } | null {
  const index = events.findLastIndex(({ type }) => type === 'cardDrawn')
  const [drawn, since] = [events[index], events.slice(index)]
  if (drawn?.type !== 'cardDrawn') return null
  if (since.some((event) => event.type === 'diceRolled' && event.seat === drawn.seat)) return null
  const fresh = !since.some(({ type }) => type === 'turnStarted')
  // Beside a debt, an older turn's "Pay 50 pops" would read as its cause.
  return !fresh && since.some(({ type }) => type === 'debtOpened') ? null : { drawn, fresh }
}

/** The stage says these in other ways. */
export function isTold(event: GameEvent): boolean {
  return event.type !== 'turnStarted' && event.type !== 'offerOpened'
}
