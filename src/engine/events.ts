import * as z from 'zod'
import { backstageCardSchema as card } from './backstage-cards'
import { deckSchema, slugSchema, tileNumberSchema as tile } from './board/board'
import { TILE_COUNT } from './board/layout'
import { declineReasonSchema } from './commands'
import { listOf } from './list-schema'
import {
  bundleSchema as bundle,
  diceSchema,
  levelSchema,
  MAX_PLAYERS,
  openShowSchema,
  outcomeSchema,
  popsSchema as pops,
  seatSchema as seat,
  tradeNumberSchema as trade,
} from './state'

const seatEvent = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), seat, ...shape })

/** The part of a payment that the payer's label `paid`, and what that adds to their advance. */
const labelShareSchema = z.object({ paid: pops, owed: pops })
export type LabelShare = z.infer<typeof labelShareSchema>

const payment = { pops, due: pops, label: labelShareSchema.optional() }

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
  // `built` counts the turn's levels, under a build limit.
  seatEvent('levelBuilt', { tile, level: levelSchema, pops, built: z.int().min(1).optional() }),
  seatEvent('rentPaid', { owner: seat, tile, ...payment, doubled: z.literal(true).optional() }),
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
  seatEvent('tradeAccepted', {
    trade,
    from: seat,
    give: bundle,
    get: bundle,
    gift: z.object({ seat, pops }).optional(),
  }),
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
  // The group is mortgaged, or else the player is `guarded`.
  seatEvent('rentWaived', { owner: seat, tile, guarded: z.literal(true).optional() }),
  seatEvent('debtOpened', { owner: seat, tile, due: pops }),
  seatEvent('debtCancelled', { owner: seat }),
  seatEvent('soldUp', { pops }),

  z.object({ type: z.literal('showOpened'), ...openShowSchema.shape }),
  z.object({
    type: z.literal('showJudged'),
    occasion: openShowSchema.shape.occasion,
    scores: listOf(z.object({ seat, score: z.int() }), { max: MAX_PLAYERS }),
    name: slugSchema.optional(),
  }),
  z.object({ type: z.literal('showCalledOff') }),
  seatEvent('prizePaid', { pops }),

  seatEvent('backstageDrawn', { card }),
  seatEvent('backstagePlayed', { card, steps: z.int().optional(), tile: tile.optional(), to: seat.optional() }),
  seatEvent('levelGiven', { tile, level: levelSchema }),
  seatEvent('concertPaid', { to: seat, tile, ...payment }),
  seatEvent('groupPoached', { from: seat, tile, pops }),
  seatEvent('fanWarPaid', { to: seat, ...payment }),
])

export type GameEvent = z.infer<typeof eventSchema>
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>

/** Several times what the longest move holds. */
const MOST_EVENTS_IN_A_MOVE = 256

/** A move is all that one accepted command caused. */
export const moveSchema = listOf(eventSchema, { max: MOST_EVENTS_IN_A_MOVE })
export type Move = z.infer<typeof moveSchema>
