import { bell, chord, knock, type Note, pluck, run, slide } from '../../../renderer/kit/sound/voices'

export const TEAR: Note[] = [
  { at: 0, length: 0.35, wave: 'noise', hertz: 1500, slideTo: 5000, volume: 0.5, swell: 0.2 },
]
export const DUPLICATE = [...knock(0, 300), ...run(pluck, 0.16, [-2, -3, -4]), slide(0.5, -5, -14, 0.45)]
export const KEPT = [...run(bell, 0.06, [7, 12, 16]), ...chord(0.2, [0, 7, 12], 0.4)]

/** The rarer the card the longer it rings, and each one in a haul rings higher. */
export function newCard(worth: number, held: number): Note[] {
  const tones = [0, 4, 7, 12, 16, 19, 24, 28].slice(0, worth).map((tone) => tone + 5 + held)
  return run(bell, 0.06, tones)
}
