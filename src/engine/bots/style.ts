import type { Command } from '../commands'
import type { Pops, PublicView, Seat } from '../state'
import type { Random } from './random'
import type { Spender } from './spending'

/** How hard a bargain a bot drives. The rules that keep it from being cheated are the same for all. */
export interface Trader {
  /** The least profit, as a share of what it gives. */
  margin: number
  /** How much of the other side's gain it counts as its own loss. In a duel it counts all of it. */
  envy: number
  roundsBetweenProposals: number
}

/** How well a bot plays its backstage cards. */
export interface CardPlayer {
  /** From 0 to 1: how much of a card's worth in a later turn it sees. */
  patience: number
  /** Above 0 and up to 1: how much of a play's worth it may overlook. */
  whim: number
}

/** How much a bot likes to build on a group. */
export type Taste = (view: PublicView, tile: number) => number

/** All that sets one strategy apart. Each part is asked only when the rules allow its move. */
export interface Style {
  /** The tile of its bias. */
  pick: (view: PublicView, random: Random) => number | undefined
  /** A move to make before the first roll of a turn. */
  prepare?: (view: PublicView) => Command | null
  spend: Spender
  /** Null passes. */
  bid: (view: PublicView, seat: Seat, random: Random) => Pops | null
  /** Null never trades. */
  trader: Trader | null
  /** Null plays no card. */
  cards: CardPlayer | null
}
