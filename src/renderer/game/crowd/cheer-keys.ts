import type { Guess } from '../../../protocol/crowd'

export const WAVE_KEY = 'W'

/** Side by side, as the buttons are. */
export const GUESS_KEYS: Record<Guess, string> = { low: 'Z', seven: 'X', high: 'C' }
