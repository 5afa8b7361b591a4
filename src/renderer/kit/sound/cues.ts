import { bell, chord, knock, type Note, pluck, run, slide } from './voices'

/** The happy cues share the pentatonic scale of C, so that any two sound well together. */
export const CUES = {
  dice: [0, 0.06, 0.11, 0.19, 0.28, 0.4, 0.45].flatMap((at, index) =>
    knock(at, 1700 + ((index * 470) % 1300), 0.7 - at),
  ),
  hop: [slide(0, 7, 16, 0.08, 0.22)],
  tick: knock(0, 3000, 0.4),
  coin: [...bell(0, 28, 0.1, 0.2), ...bell(0.07, 33, 0.35, 0.2)],
  pay: run(bell, 0.07, [24, 19, 16], 0.2, 0.22),
  buy: [...knock(0, 1200), ...run(pluck, 0.07, [7, 12, 16]), ...bell(0.21, 24, 0.45), ...bell(0.21, 31, 0.45, 0.1)],
  build: [...knock(0, 900), ...knock(0.09, 1200), slide(0.16, 12, 24, 0.12, 0.2), ...bell(0.26, 28, 0.35, 0.2)],
  card: [
    { at: 0, length: 0.22, wave: 'noise', hertz: 900, slideTo: 5000, volume: 0.4, swell: 0.09 },
    ...bell(0.16, 21, 0.25, 0.2),
    ...bell(0.24, 26, 0.4, 0.2),
  ],
  jail: [
    ...run(pluck, 0.14, [15, 9, 15, 9], 0.2, 0.26),
    ...knock(0.58, 700, 0.8),
    ...bell(0.58, -6, 0.45),
    ...bell(0.58, 1, 0.35, 0.15),
  ],
  free: [...knock(0, 2200), slide(0.06, 4, 24, 0.22, 0.22), ...bell(0.26, 24, 0.35, 0.22)],
  pot: [...run(bell, 0.055, [19, 24, 21, 28, 24, 31, 28, 33, 31, 36], 0.28, 0.16), ...chord(0.5, [0, 7, 16], 0.5)],
  lap: run(bell, 0.08, [12, 19, 21, 28], 0.35, 0.22),
  yourTurn: [...bell(0, 16), ...bell(0.12, 21), ...bell(0.24, 19, 0.2), ...bell(0.36, 28, 0.6)],
  yourBid: [...bell(0, 21, 0.15, 0.22), ...bell(0.1, 28, 0.35, 0.22)],
  bias: [
    ...knock(0, 500),
    ...knock(0.16, 400),
    slide(0.3, 12, 24, 0.15, 0.2),
    ...bell(0.42, 28, 0.5),
    ...bell(0.5, 33, 0.5, 0.15),
  ],
  gavel: [...knock(0, 800, 0.8), ...knock(0.15, 800, 0.8)],
  bid: [...knock(0, 1500, 0.3), slide(0.02, 14, 21, 0.1, 0.22)],
  sold: [...knock(0, 600, 0.9), ...chord(0.14, [7, 12, 16], 0.2), ...chord(0.3, [12, 16, 19, 24], 0.55)],
  set: [
    ...run(bell, 0.07, [12, 16, 19, 24, 28, 31], 0.3, 0.18),
    ...chord(0.45, [5, 12, 21], 0.22),
    ...chord(0.68, [7, 16, 24], 0.7),
  ],
  comeback: [
    slide(0, 0, 24, 0.35, 0.2),
    ...chord(0.35, [9, 12, 16], 0.18),
    ...chord(0.52, [12, 19, 28], 0.6),
    ...bell(0.62, 36, 0.4, 0.1),
  ],
  debt: run(pluck, 0.18, [6, 0], 0.35),
  join: [slide(0, 4, 12, 0.09), ...bell(0.1, 21, 0.3, 0.24)],
  offer: [slide(0, 4, 12, 0.09), ...bell(0.1, 21, 0.2, 0.24), ...bell(0.22, 26, 0.3, 0.24)],
  sample: run(bell, 0.09, [19, 24, 28]),
  award: [...knock(0, 900, 0.4), ...chord(0.08, [7, 12, 16], 0.3), ...bell(0.2, 31, 0.5, 0.15)],
  fanfare: [...run(pluck, 0.11, [7, 7, 12]), ...chord(0.36, [12, 16, 19], 0.6)],
  gasp: [
    { at: 0, length: 1.1, wave: 'noise', hertz: 1100, slideTo: 450, volume: 0.35, swell: 0.25 },
    ...run(pluck, 0.16, [3, 2, -2], 0.35, 0.2),
  ],
  reaction: [slide(0, 12, 28, 0.1, 0.2)],
  bankrupt: [...run(pluck, 0.2, [7, 3, 2], 0.3), slide(0.6, 0, -9, 0.65, 0.35)],
  win: [
    ...run(pluck, 0.1, [7, 9, 12, 16]),
    ...chord(0.42, [5, 12, 21], 0.35),
    ...chord(0.72, [7, 14, 19], 0.35),
    ...chord(1.02, [0, 7, 16, 24], 1.1),
    ...[28, 31, 33, 36].flatMap((semitones, index) => bell(1.15 + index * 0.09, semitones, 0.5, 0.1)),
    // The crowd
    { at: 0.7, length: 1.8, wave: 'noise', hertz: 1400, volume: 0.2, swell: 0.5 },
  ],
} satisfies Record<string, Note[]>

export type SoundName = keyof typeof CUES

/** These are meant for whoever holds this screen. All others are the room's, and come from its TV if it has one. */
export const PERSONAL: readonly SoundName[] = ['yourTurn', 'yourBid', 'tick', 'offer', 'sample']
