import * as z from 'zod'
import { backstageCardSchema, HAND_SIZE } from './backstage-cards'
import { type Board, tileNumberSchema } from './board/board'
import { TILE_COUNT } from './board/layout'
import type { HouseRules } from './house-rules'
import { listOf, recordOf } from './list-schema'

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 6
export const MAX_LEVEL = 5

/** As long as the most patient bot waits before it asks the same player again. */
export const PROPOSALS_REMEMBERED_ROUNDS = 15

export const seatSchema = z.int().min(0).lt(MAX_PLAYERS)
export const popsSchema = z.int().min(0)
export const levelSchema = z.int().min(0).max(MAX_LEVEL)
const dieSchema = z.int().min(1).max(6)
export const diceSchema = z.tuple([dieSchema, dieSchema])

const playerSchema = z.object({
  position: tileNumberSchema,
  pops: popsSchema,
  lapped: z.boolean(),
  jailed: z.boolean(),
  /** Missed attempts at doubles during this stay in jail. */
  jailMisses: z.int().min(0),
  bankrupt: z.boolean(),
  /** The tile that they picked, whoever owns it now. */
  bias: tileNumberSchema.optional(),
  /** By seat: the round in which they last proposed a trade to that seat. */
  proposedIn: recordOf(z.string().regex(/^[0-5]$/), z.int().min(1), { max: MAX_PLAYERS }).optional(),
  /** Their backstage cards, in the order that they came. */
  hand: listOf(backstageCardSchema, { max: HAND_SIZE }).optional(),
  /** They have played a bodyguard, and their next turn has not begun. */
  guarded: z.literal(true).optional(),
  /** What the label takes off their net worth. */
  advance: popsSchema.optional(),
  /** What they have gained by trades, under a gift limit. */
  gifts: popsSchema.optional(),
})

export const holdingSchema = z.object({ owner: seatSchema, level: levelSchema, mortgaged: z.literal(true).optional() })

const auctionSchema = z.object({
  tile: tileNumberSchema,
  /** The highest bid and its bidder, or both null. */
  bid: popsSchema.nullable(),
  bidder: seatSchema.nullable(),
  passed: listOf(seatSchema, { max: MAX_PLAYERS }),
})

/** A rent that the seat on turn owes. None of it is paid until all of it is. */
const debtSchema = z.object({ seat: seatSchema, to: seatSchema, tile: tileNumberSchema, due: popsSchema })

export const bundleSchema = z.object({ tiles: listOf(tileNumberSchema, { max: TILE_COUNT }), pops: popsSchema })
export const tradeNumberSchema = z.int().min(0)

/** `give` and `get` are as the proposer sees them, here and in every event. */
const tradeSchema = z.object({
  id: tradeNumberSchema,
  from: seatSchema,
  to: seatSchema,
  give: bundleSchema,
  get: bundleSchema,
})

const turnSchema = z.object({
  seat: seatSchema,
  hasRolled: z.boolean(),
  /** A roll must still be taken before the turn can end. */
  rollDue: z.boolean(),
  doubles: z.int().min(0),
  /** The tile that is on offer. */
  offer: tileNumberSchema.nullable(),
  /** The levels that were paid for, under a build limit. */
  built: z.int().min(1).optional(),
  cardPlayed: z.literal(true).optional(),
})

/** `round` is between two rounds and `final` after the last. A fan war lies inside a turn. */
export const openShowSchema = z.object({
  occasion: z.enum(['round', 'final', 'fanWar']),
  seats: listOf(seatSchema, { max: MAX_PLAYERS }),
})

export const outcomeSchema = z.object({
  winners: listOf(seatSchema, { max: MAX_PLAYERS }),
  reason: z.enum(['lastStanding', 'roundLimit', 'timeLimit', 'agreed']),
})

/** What a house rule adds is absent unless it applies, so a game without that rule never holds it. */
export const stateSchema = z.object({
  players: listOf(playerSchema, { min: MIN_PLAYERS, max: MAX_PLAYERS }),
  /** Owned groups, by tile number. */
  groups: recordOf(z.string().regex(/^([12]?\d|3[0-3])$/), holdingSchema, { max: TILE_COUNT }),
  pot: popsSchema,
  round: z.int().min(1),
  lastRound: z.boolean(),
  /** Rolls so far, which is also the position in the dice stream. */
  rolls: z.int().min(0),
  dice: diceSchema.nullable(),
  /** Null once the game is over, and during a show that is no fan war. */
  turn: turnSchema.nullable(),
  outcome: outcomeSchema.nullable(),
  auction: auctionSchema.optional(),
  debt: debtSchema.optional(),
  show: openShowSchema.optional(),
  /** The open proposals, oldest first. */
  trades: listOf(tradeSchema, { max: MAX_PLAYERS }).optional(),
  /** Proposals so far, which is also the number of the next. */
  tradeCount: tradeNumberSchema.optional(),
})

export type Seat = number
export type Pops = number
export type Dice = z.infer<typeof diceSchema>
export type Player = z.infer<typeof playerSchema>
export type Holding = z.infer<typeof holdingSchema>
export type Turn = z.infer<typeof turnSchema>
export type Auction = z.infer<typeof auctionSchema>
export type Debt = z.infer<typeof debtSchema>
export type OpenShow = z.infer<typeof openShowSchema>
export type Bundle = z.infer<typeof bundleSchema>
export type Trade = z.infer<typeof tradeSchema>
export type Terms = Omit<Trade, 'id'>
export type Outcome = z.infer<typeof outcomeSchema>
export type State = z.infer<typeof stateSchema>

/** All that screens and bots may know. */
export interface PublicView {
  board: Board
  rules: HouseRules
  state: State
}

export function freshTurn(seat: Seat): Turn {
  return { seat, hasRolled: false, rollDue: true, doubles: 0, offer: null }
}

export function freshAuction(tile: number): Auction {
  return { tile, bid: null, bidder: null, passed: [] }
}

export function playerAt(state: State, seat: Seat): Player {
  const player = state.players[seat]
  if (!player) throw new RangeError(`Nobody sits in seat ${seat}`)
  return player
}

export function currentTurn(state: State): Turn {
  if (!state.turn) throw new RangeError('Nobody is on turn')
  return state.turn
}

export function currentAuction(state: State): Auction {
  if (!state.auction) throw new RangeError('No auction is open')
  return state.auction
}

export function holdingAt({ state }: Pick<PublicView, 'state'>, tile: number): Holding {
  const holding = state.groups[tile]
  if (!holding) throw new RangeError(`Nobody owns tile ${tile}`)
  return holding
}

export function openTrade(state: State, id: number): Trade {
  const trade = state.trades?.find((open) => open.id === id)
  if (!trade) throw new RangeError(`Trade ${id} is not open`)
  return trade
}

export function remainingSeats(state: State): Seat[] {
  return state.players.map((_, seat) => seat).filter((seat) => !state.players[seat]?.bankrupt)
}

/** A seat's groups in board order. */
export function holdingsOf(state: State, seat: Seat): { tile: number; level: number; mortgaged?: true }[] {
  const holdings = []
  for (const tile in state.groups) {
    const holding = state.groups[tile]
    if (holding?.owner !== seat) continue
    const { level, mortgaged } = holding
    holdings.push(mortgaged ? { tile: Number(tile), level, mortgaged } : { tile: Number(tile), level })
  }
  return holdings
}

/** Only players and the turn are changed in place. All else is replaced, so the copy can share it. */
export function copyState(state: State): State {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player })),
    turn: state.turn && { ...state.turn },
  }
}
