import { groupAt } from '../board/board'
import { type Bundle, playerAt, type Pops, type PublicView, type Seat, type Terms } from '../state'
import { worthOf } from './net-worth'

/** Which side of a trade gets more than it gives, as net worth counts it. Null if it is even, or there is no limit. */
export function giftIn(view: PublicView, { from, to, give, get }: Terms): { seat: Seat; pops: Pops } | null {
  if (!view.rules.giftLimit) return null
  const gain = bundleWorth(view, get) - bundleWorth(view, give)
  return gain === 0 ? null : { seat: gain > 0 ? from : to, pops: Math.abs(gain) }
}

/** How much more this player may gain by trades, over the rest of the game. */
export function giftsLeft({ rules, state }: PublicView, seat: Seat): Pops {
  return rules.giftLimit ? rules.giftLimit - (playerAt(state, seat).gifts ?? 0) : Infinity
}

/** What a side of a trade counts for in net worth. */
export function bundleWorth({ board, state }: PublicView, { tiles, pops }: Bundle): Pops {
  return tiles.reduce((worth, tile) => worth + worthOf(groupAt(board, tile), state.groups[tile] ?? { level: 0 }), pops)
}
