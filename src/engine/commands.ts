import * as z from 'zod'
import { cardPlaySchema } from './backstage-cards'
import { TILE_COUNT } from './board/layout'
import { listOf } from './list-schema'

/** Why a trade was declined, for those who cannot say it across the table. */
export const declineReasonSchema = z.enum([
  'tooLittle',
  'breaksMySet',
  'completesYourSet',
  'needsPops',
  'notTrading',
  'standIn',
])

const tradeSideSchema = z.strictObject({
  tiles: listOf(z.int(), { max: TILE_COUNT }).optional(),
  pops: z.int().optional(),
})

/** Any whole number is well formed here. Whether it makes sense is for the rules to say. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['roll', 'buy', 'skip', 'endTurn', 'pass']) }),
  // `takenOut`: the host gives up for someone who is away. The rules are the same, but the story is not.
  z.object({ type: z.literal('resign'), takenOut: z.literal(true).optional() }),
  z.object({ type: z.enum(['build', 'pick', 'sell', 'mortgage', 'redeem']), tile: z.int() }),
  z.object({ type: z.literal('bid'), pops: z.int() }),
  z.object({ type: z.literal('propose'), to: z.int(), give: tradeSideSchema, get: tradeSideSchema }),
  z.object({ type: z.literal('accept'), trade: z.int() }),
  z.object({ type: z.literal('decline'), trade: z.int(), reason: declineReasonSchema.optional() }),
  z.object({ type: z.literal('play'), ...cardPlaySchema.shape }),
])

export type Command = z.infer<typeof commandSchema>
export type CommandOf<Type extends Command['type']> = Command & { type: Type }
export type DeclineReason = z.infer<typeof declineReasonSchema>

export const RULE_REFUSALS = [
  'gameOver',
  'notPlaying',
  'notYourTurn',
  'offerOpen',
  'noOffer',
  'rollFirst',
  'noRollLeft',
  'tooFewPops',
  'notYourGroup',
  'fullyBuilt',
  'ruleOff',
  'tooLateToPick',
  'alreadyPicked',
  'notFree',
  'auctionOpen',
  'noAuction',
  'firstLap',
  'alreadyPassed',
  'highestBidder',
  'bidTooLow',
  'noSuchPartner',
  'badTrade',
  'oneSidedTrade',
  'noGroupInTrade',
  'notTheirGroup',
  'partnerTooFewPops',
  'partnerFirstLap',
  'noSuchTrade',
  'notYourTrade',
  'debtOpen',
  'noLevels',
  'hasLevels',
  'mortgaged',
  'notMortgaged',
  'showOpen',
  'noShow',
  'cardNotHeld',
  'cardAlreadyPlayed',
  'tooLateForCard',
  'inJail',
  'badSteps',
  'noSuchRival',
  'notARivalsGroup',
  'guarded',
  'theirBias',
  'theirSet',
  'buildLimit',
  'giftLimit',
  'partnerGiftLimit',
] as const

export type RuleRefusal = (typeof RULE_REFUSALS)[number]
