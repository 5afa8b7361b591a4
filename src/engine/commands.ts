import * as z from 'zod'

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['roll', 'buy', 'skip', 'endTurn', 'resign']) }),
  z.object({ type: z.literal('build'), tile: z.int() }),
])

export type Command = z.infer<typeof commandSchema>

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
] as const

export type RuleRefusal = (typeof RULE_REFUSALS)[number]
