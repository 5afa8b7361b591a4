// Open albums for photocards, and stop before a duplicate spoils the haul. An album's card is drawn as it is opened.
import * as z from 'zod'
import type { BotLevel } from '../../engine/bots/levels'
import { below } from '../../engine/bots/random'
import type { Show } from '../show'

/** What each card of the set is worth. All are equally likely, so the risk can be counted. */
export const CARD_WORTHS = [1, 1, 1, 2, 2, 2, 3, 3, 5, 8]
/** The last haul counts double. */
export const HAUL_FACTORS = [1, 1, 2]
/** From a result until its card can be seen. */
export const TEAR_MS = 550
/** How often a bot weighs the odds. Otherwise it tosses a coin. */
const CARE: Record<BotLevel, number> = { easy: 0, normal: 0.55, hard: 0.9 }

const choiceSchema = z.enum(['open', 'keep'])
export type Choice = z.infer<typeof choiceSchema>

/** A haul as it stands after a step. */
export interface Haul {
  number: number
  /** In the order that they came. A spoilt haul ends with its duplicate. */
  cards: number[]
  state: 'open' | 'kept' | 'spoilt'
}

export const emptyHaul = (number: number): Haul => ({ number, cards: [], state: 'open' })
const worthOf = (cards: readonly number[]): number => cards.reduce((sum, card) => sum + (CARD_WORTHS[card] ?? 0), 0)

export function pointsFor({ number, cards, state }: Haul): number {
  return state === 'spoilt' ? 0 : worthOf(cards) * (HAUL_FACTORS[number] ?? 0)
}

/** Each haul that was begun, as it last stood. */
export function haulsOf(steps: readonly Haul[]): Haul[] {
  return steps.filter(({ number }, index) => steps[index + 1]?.number !== number)
}

/** Whether the new cards that may come outweigh what a duplicate would spoil. */
export function isWorthOpening({ cards }: Haul): boolean {
  const missing = [...CARD_WORTHS.keys()].filter((card) => !cards.includes(card))
  return worthOf(missing) > cards.length * worthOf(cards)
}

export const albumPull: Show<Haul, Choice, Haul> = {
  name: 'album-pull',
  calm: true,
  fewestPlayers: 2,
  together: false,
  oneLook: false,
  revealMs: 1300,
  answerSchema: choiceSchema,
  task(_random, earlier) {
    const latest = earlier.at(-1)
    if (latest?.state === 'open') return { ...latest }
    const number = haulsOf(earlier).length
    return number < HAUL_FACTORS.length ? emptyHaul(number) : null
  },
  allowedMs: () => 12_000,
  playedMs: () => 0,
  result({ task: haul, answer, random }) {
    if (answer !== 'open') return { ...haul, state: 'kept' }
    const card = below(CARD_WORTHS.length, random)
    return { ...haul, cards: [...haul.cards, card], state: haul.cards.includes(card) ? 'spoilt' : 'open' }
  },
  score: (steps) => haulsOf(steps).reduce((sum, haul) => sum + pointsFor(haul), 0),
  botAnswer(level, haul, _earlier, random) {
    const weighsTheOdds = haul.cards.length === 0 || random() < CARE[level]
    return (weighsTheOdds ? isWorthOpening(haul) : random() < 0.5) ? 'open' : 'keep'
  },
}
