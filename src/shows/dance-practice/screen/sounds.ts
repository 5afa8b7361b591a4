import { bell, chord, knock, type Note, pluck, run, slide } from '../../../renderer/kit/sound/voices'
import type { Move } from '../dance-practice'

const step = (semitones: number): Note[] => [...pluck(0, semitones, 0.35), ...knock(0, 900, 0.3)]

/** Of one chord, so that every row is a tune. */
export const MOVE_NOTES: Record<Move, Note[]> = { down: step(0), left: step(4), right: step(7), up: step(12) }
export const YOUR_GO = [...knock(0, 2400, 0.4), ...knock(0.12, 2400, 0.4)]
export const FLAWLESS = [...run(bell, 0.07, [12, 16, 19, 24]), ...chord(0.3, [0, 7, 16], 0.6)]
export const STUMBLE = [slide(0, 3, -9, 0.4), ...knock(0.35, 400)]
