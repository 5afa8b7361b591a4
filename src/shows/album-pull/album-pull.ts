// Open albums for photocards, and stop before a duplicate spoils the haul.
import * as z from 'zod'
import { below } from '../luck'
import type { Show } from '../show'

export const CARDS_IN_SET = 10
const choiceSchema = z.enum(['open', 'stop'])

export interface Pull {
  /** Null where the performer stopped. */
  card: number | null
  isDuplicate: boolean
}

const isOver = (pulls: readonly Pull[]): boolean => pulls.some(({ card, isDuplicate }) => card === null || isDuplicate)

export const albumPull: Show<{ album: number }, z.infer<typeof choiceSchema>, Pull> = {
  name: 'album-pull',
  calm: true,
  fewestPlayers: 2,
  together: false,
  oneLook: false,
  revealMs: 1000,
  answerSchema: choiceSchema,
  task: (_, earlier) => (isOver(earlier) ? null : { album: earlier.length }),
  allowedMs: () => 8000,
  playedMs: () => 0,
  result({ answer, earlier, random }) {
    const card = answer === 'open' ? below(CARDS_IN_SET, random) : null
    return { card, isDuplicate: earlier.some((pull) => pull.card === card) }
  },
  score: (pulls) => (pulls.at(-1)?.isDuplicate ? 0 : pulls.filter(({ card }) => card !== null).length),
  botAnswer: (level, { album }) => (album < (level === 'easy' ? 2 : 4) ? 'open' : 'stop'),
}
