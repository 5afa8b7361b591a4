import type { GameEvent } from '../../../engine/events'

type Moves = readonly (readonly GameEvent[])[]

/** These go on beside what a player is doing, however many of them come. */
const ASIDE: GameEvent['type'][] = ['bidPlaced', 'auctionPassed', 'tradeProposed', 'tradeDeclined', 'tradeLapsed']

/** These hold no surprise. */
const QUIET: GameEvent['type'][] = [
  'groupBought',
  'offerSkipped',
  'levelBuilt',
  'turnStarted',
  'levelSold',
  'groupMortgaged',
  'groupRedeemed',
]

/** Whether the controls wait for these moves, which the host has played and the screen has yet to show. */
export function mustBeSeenFirst(moves: Moves): boolean {
  const [first = [], ...later] = moves
    .map((events) => events.filter(({ type }) => !ASIDE.includes(type)))
    .filter((events) => events.length > 0)
  return later.length > 0 || first.some(({ type }) => !QUIET.includes(type))
}
