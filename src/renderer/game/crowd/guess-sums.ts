import type { Guess } from '../../../protocol/crowd'

export const GUESS_SUMS: Record<Guess, string> = { low: '2–6', seven: '7', high: '8–12' }
