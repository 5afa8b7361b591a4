import * as z from 'zod'
import { deckSchema, slugSchema, tileNumberSchema as tile } from './board/board'
import { TILE_COUNT } from './board/layout'
import { declineReasonSchema } from './commands'
import { listOf } from './list-schema'
import {
  bundleSchema as bundle,
  diceSchema,
  levelSchema,
  outcomeSchema,
  popsSchema as pops,
  seatSchema as seat,
  tradeNumberSchema as trade,
} from './state'

const seatEvent = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), seat, ...shape })

/** In every event `pops` is what really changed hands, and `due` is what was asked for. */
export const eventSchema = z.discriminatedUnion('type', [
  seatEvent('diceRolled', { roll: z.int().min(0), dice: diceSchema }),
  seatEvent('extraRollEarned', {}),
  seatEvent('moved', { from: tile, to: tile, steps: z.int().gt(-TILE_COUNT).max(TILE_COUNT) }),
  seatEvent('startPassed', { pops, firstLap: z.boolean() }),
  seatEvent('offerOpened', { tile }),
  seatEvent('offerWithheld', { tile, reason: z.enum(['firstLap', 'tooFewPops']) }),
  seatEvent('offerSkipped', { tile }),
  seatEvent('groupBought', { tile, pops }),
  seatEvent('levelBuilt', { tile, level: levelSchema, pops }),
  seatEvent('rentPaid', { owner: seat, tile, pops, due: pops, doubled: z.literal(true).optional() }),
  seatEvent('cardDrawn', { deck: deckSchema, card: slugSchema }),
  seatEvent('cardGained', { pops }),
  seatEvent('cardPaid', { pops, due: pops, to: z.enum(['pot', 'bank']) }),
  seatEvent('potTaken', { pops }),
  seatEvent('jailed', { reason: z.enum(['tile', 'card', 'doubles']) }),
  seatEvent('jailAttemptMissed', { attempt: z.int().min(1), rollAgain: z.boolean() }),
  seatEvent('jailLeft', { by: z.enum(['doubles', 'fee']), pops }),
  seatEvent('wentBankrupt', { reason: z.enum(['resigned', 'knockout']), pops, takenOut: z.literal(true).optional() }),
  seatEvent('turnStarted', { round: z.int().min(1) }),
  z.object({ type: z.literal('lastRoundCalled') }),
  z.object({ type: z.literal('gameEnded'), ...outcomeSchema.shape }),

  seatEvent('biasPicked', { tile, pops }),
  seatEvent('comebackPaid', { pops }),

  seatEvent('auctionOpened', { tile }),
  seatEvent('bidPlaced', { tile, bid: pops }),
  seatEvent('auctionPassed', { tile }),
  seatEvent('auctionWon', { tile, pops }),
  z.object({ type: z.literal('biddingRestarted'), tile }),
  z.object({ type: z.literal('auctionClosed'), tile, reason: z.enum(['noBids', 'calledOff']) }),

  seatEvent('tradeProposed', { trade, to: seat, give: bundle, get: bundle }),
  seatEvent('tradeAccepted', { trade, from: seat, give: bundle, get: bundle }),
  seatEvent('tradeDeclined', { trade, from: seat, to: seat, reason: declineReasonSchema.optional() }),
  z.object({
    type: z.literal('tradeLapsed'),
    trade,
    from: seat,
    to: seat,
    reason: z.enum(['replaced', 'groupChanged', 'playerOut']),
  }),

  seatEvent('levelSold', { tile, level: levelSchema, pops }),
  seatEvent('groupMortgaged', { tile, pops }),
  seatEvent('groupRedeemed', { tile, pops }),
  seatEvent('rentWaived', { owner: seat, tile }),
  seatEvent('debtOpened', { owner: seat, tile, due: pops }),
  seatEvent('debtCancelled', { owner: seat }),
  seatEvent('soldUp', { pops }),
])

export type GameEvent = z.infer<typeof eventSchema>
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>

/** Several times what the longest move holds. */
const MOST_EVENTS_IN_A_MOVE = 256

/** A move is all that one accepted command caused. */
export const moveSchema = listOf(eventSchema, { max: MOST_EVENTS_IN_A_MOVE })
export type Move = z.infer<typeof moveSchema>
