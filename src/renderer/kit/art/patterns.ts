import { scramble } from './scramble'
import { disc, heart, sparkle, star } from './shapes'

/** The side of the square that a motif is drawn in. It repeats without a seam. */
export const CELL = 20

/** `fill` is painted light, `shade` dark, and `line` is a light stroke. */
interface Motif {
  fill?: string
  shade?: string
  line?: string
}

export const MOTIFS = {
  hearts: { fill: heart(5, 5, 4.4), shade: heart(15, 15, 4.4) },
  sparkles: { fill: sparkle(6, 6, 6) + disc(16, 5, 1), shade: sparkle(15, 15, 4.5) },
  stars: { fill: star(6, 6, 5.4), shade: star(15.5, 15.5, 3.6) },
  dots: { fill: disc(5, 5, 3.6) + disc(15, 15, 3.6), shade: disc(15, 5, 1.6) + disc(5, 15, 1.6) },
  candy: { fill: 'M0 0h6v20H0z', shade: 'M11 0h3v20h-3z' },
  checks: { fill: 'M0 0h10v10H0zM10 10h10v10H10z' },
  waves: { line: 'M-10 5q5 6 10 0t10 0 10 0 10 0M-10 15q5 6 10 0t10 0 10 0 10 0' },
  zigzag: { fill: 'M0 6l10-6 10 6v5L10 5 0 11z', shade: 'M0 16l10-6 10 6v3l-10-6-10 6z' },
  scales: { line: 'M0 0a10 10 0 0 0 20 0M-10 10a10 9.5 0 0 0 20 0 10 9.5 0 0 0 20 0' },
  records: { line: disc(10, 10, 7), shade: disc(10, 10, 3.5) },
  argyle: { fill: 'M10 0l7 10-7 10-7-10z', shade: 'M0 0h3L0 4zM20 0h-3l3 4zM0 20h3l-3-4zM20 20h-3l3-4z' },
  bunting: { fill: 'M0 0h10L5 10z M10 10h10l-5 10z', shade: 'M10 0h10l-5 10zM0 10h10L5 20z' },
  equaliser: { line: 'M2.5 8v4M7.5 3v14M12.5 6v8M17.5 9.5v1' },
  bolts: { fill: 'M11 1 3 11h5l-2 8 9-11h-5z', shade: disc(17, 16, 1.8) },
  blossom: {
    fill: disc(10, 5.5, 3.2) + disc(14.5, 10, 3.2) + disc(10, 14.5, 3.2) + disc(5.5, 10, 3.2),
    shade: disc(10, 10, 2),
  },
  plaid: { fill: 'M0 3h20v5H0z', shade: 'M3 0h6v20H3z', line: 'M15 0v20' },
  sprinkles: { line: 'M3 3l4 3M14 7l3-4M5 17l2-4', shade: disc(15, 15, 2.4) + disc(11, 2, 1.2) },
  moons: { fill: 'M10 2a7 7 0 1 0 6 11A6 6 0 0 1 10 2z', shade: sparkle(15.5, 5, 3.6) },
  crosses: { line: 'M5 2v6M2 5h6', shade: 'M13.5 10.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z' },
  petals: {
    fill: 'M0 0q10 0 10 10Q0 10 0 0zM20 20q-10 0-10-10 10 0 10 10z',
    shade: 'M20 0q0 10-10 10Q10 0 20 0zM0 20q0-10 10-10 0 10-10 10z',
  },
  bows: { fill: 'M10 10 3 5q-2 5 0 10zl7-5q2 5 0 10z', shade: disc(10, 10, 2.2) },
  rainbows: { line: 'M2 15a8 8 0 0 1 16 0', shade: 'M5.5 16v-1a4.5 4.5 0 0 1 9 0v1z' },
  notes: { fill: disc(7, 14, 3.2), line: 'M9.2 14V4q1 3 5 4', shade: disc(17, 17, 1.6) },
  gems: { fill: 'M6 5h8l4 5H2z', shade: 'M2 10h16l-8 8z' },
} satisfies Record<string, Motif>

type Family = keyof typeof MOTIFS

const FAMILIES = Object.keys(MOTIFS) as Family[]
const ANGLES = [-45, -30, -15, 0, 15, 30, 45]
const SCALES = [1.15, 1.3, 1.45]

function pick<Item>(items: readonly Item[], key: string): Item {
  return items[scramble(key) % items.length] as Item
}

/** The same name always gets the same pattern, on every screen and however it is spaced or capitalised. */
export function patternFor(name: string): { family: Family; motif: Motif; angle: number; scale: number } {
  const plainName = name.normalize().trim().toLowerCase()
  const family = pick(FAMILIES, plainName)
  return {
    family,
    motif: MOTIFS[family],
    angle: pick(ANGLES, `${plainName} angle`),
    scale: pick(SCALES, `${plainName} scale`),
  }
}
