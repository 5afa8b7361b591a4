// Paths around the middle of a cover that is 100 wide. Backdrops reach further, to fill a box of any shape.
import { disc, heart, sparkle, star } from './shapes'

/** Draws once for each whole number from `-reach` to `reach`. */
const each = (reach: number, draw: (step: number) => string): string =>
  Array.from({ length: 2 * reach + 1 }, (_, index) => draw(index - reach)).join('')
const scattered = (draw: (x: number, y: number) => string): string =>
  each(3, (row) => each(3, (column) => draw(column * 40 + (row % 2) * 20, row * 26)))
const around = (turn: number, far: number): [number, number] => [
  Math.round(far * Math.sin(turn * 2 * Math.PI)),
  Math.round(-far * Math.cos(turn * 2 * Math.PI)),
]

export const BACKDROPS: Record<string, string> = {
  rays: each(5, (n) => `M0 0L${around(n / 11, 400)} ${around((n + 0.45) / 11, 400)}z`),
  ripples: each(7, (n) => disc(0, 0, 92 + n * 11)),
  stripes: each(7, (n) => `M${n * 30 + 150} -150h13l-300 300h-13z`),
  checks: scattered((x, y) => `M${x - 10} ${y - 13}h20v26h-20z`),
  halftone: scattered((x, y) => disc(x, y, 9 + y / 10) + disc(x + 20, y, 5 + y / 20)),
  waves: each(5, (n) => `M-200 ${n * 24}q12-14 25 0${'t25 0'.repeat(15)}v11q-12 14-25 0${'t-25 0'.repeat(15)}z`),
  sunset: each(5, (n) => `M-300 ${n * 15}h600v${6.5 + n * 1.3}h-600z`),
  equaliser: each(11, (n) => `M${n * 14 - 5} 200V${Math.round(Math.cos(n * n) * 30 - 12)}a5 5 0 0 1 10 0V200z`),
  spotlights: each(2, (n) => `M${n * 60} -130L${n * -45 - 34} 150h68z`),
  diamonds: each(7, (n) => `M0 ${-120 - n * 15}L${120 + n * 15} 0 0 ${120 + n * 15} ${-120 - n * 15} 0z`),
  night: scattered((x, y) => sparkle(x, y, 13)),
  zigzag: each(5, (n) => `M-192 ${n * 28}${'l16-14 16 14'.repeat(12)}v12${'l-16-14-16 14'.repeat(12)}z`),
}

export const MOTIFS: Record<string, string> = {
  heart: heart(0, 2, 38),
  star: star(0, 2, 44),
  sparkle: sparkle(0, 0, 46),
  sun: `M${each(12, (n) => `${around(n / 24, n % 2 ? 29 : 42)} `)}z`,
  blossom: each(2, (n) => disc(...around(n / 5, 23), 17)) + disc(0, 0, 16),
  bolt: 'M-8-43h34L12-12h22L-16 45l9-37h-23z',
  moon: 'M6-39A39 39 0 1 0 37 14 31 31 0 0 1 6-39z' + sparkle(24, -20, 13),
  gem: 'M-23-34h46l18 24L0 41-41-10z',
  butterfly: 'M0-8C18-52 58-38 30 0 52 32 14 50 0 16-14 50-52 32-30 0-58-38-18-52 0-8z',
  rainbow: 'M-38 34V0a38 38 0 0 1 76 0v34H15V0a15 15 0 0 0-30 0v34z',
  flame: 'M2-44C8-24 20-26 24-32 52 8 30 41 0 41S-48 12-26-22q2 10 9 10Q-16-32 2-44z',
  notes: 'M-19-30 36-42v64H25v-42l-33 7v42h-11z' + disc(-23, 29, 15) + disc(21, 22, 15),
}
