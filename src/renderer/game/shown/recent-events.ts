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

/** A counter-offer is a proposal and then a no to the first one. The deal is still on, so that no is not told. */
export function withoutCountered(moves: readonly (readonly GameEvent[])[]): GameEvent[][] {
  const open = new Map<number, EventOf<'tradeProposed'>>()
  function isCountered(event: GameEvent): boolean {
    if (event.type === 'tradeProposed') open.set(event.trade, event)
    else if ('trade' in event) open.delete(event.trade)
    if (event.type !== 'tradeDeclined' || event.seat !== event.to || event.reason) return false
    return [...open.values()].some(
      ({ trade, seat, to }) => trade > event.trade && seat === event.to && to === event.from,
    )
  }
  return moves.map((events) => events.filter((event) => !isCountered(event)))
}

/** The stage says these in other ways, and who won is for the finale to tell. */
export function isTold(event: GameEvent): boolean {
  return event.type !== 'turnStarted' && event.type !== 'offerOpened' && event.type !== 'gameEnded'
}
