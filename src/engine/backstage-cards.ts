import * as z from 'zod'

export const BACKSTAGE_CARDS = ['choreo', 'viral', 'concert', 'poach', 'bodyguard', 'fanWar'] as const
export const HAND_SIZE = 3

export const backstageCardSchema = z.enum(BACKSTAGE_CARDS)
export type BackstageCard = z.infer<typeof backstageCardSchema>

/** A card with what it is played on. Each kind reads only its own fields. */
export const cardPlaySchema = z.object({
  card: backstageCardSchema,
  steps: z.int().optional(),
  tile: z.int().optional(),
  to: z.int().optional(),
})
export type CardPlay = z.infer<typeof cardPlaySchema>
