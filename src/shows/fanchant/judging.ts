// What a row of taps is worth against a row of hearts. Times are in ms from the verse's first frame.

export const MISS = 0
export const GOOD = 1
export const PERFECT = 2
export type Mark = typeof MISS | typeof GOOD | typeof PERFECT

export interface Verse {
  number: number
  beatMs: number
  /** When each heart reaches the line. */
  hearts: number[]
  /** The hearts from this one on count double. */
  doubleFrom: number
}

export interface Chant {
  marks: Mark[]
  /** The hits in a row that it ends on, and the most that it had. */
  combo: number
  bestCombo: number
  /** Taps that met no heart. */
  strays: number
  lagMs: number
  points: number
}

/** Less than half the time between two hearts, so that a tap can mean only one. */
export const REACH_MS = 110
const PERFECT_MS = 40
/** The steady lag that a screen, a touch panel and a habit may add up to. */
const LAG_MS = { least: -80, most: 300 }

const POINTS = { hit: 100, perMsOff: -0.7, perCombo: 5, stray: -100 }
const LONGEST_PAID_COMBO = 10

function judgeWithLag({ hearts, doubleFrom }: Verse, taps: readonly number[], lagMs: number): Chant {
  const chant: Chant = { marks: hearts.map(() => MISS), combo: 0, bestCombo: 0, strays: 0, lagMs, points: 0 }
  for (const tap of taps) {
    const heart = hearts.findIndex((at) => Math.abs(tap - lagMs - at) <= REACH_MS)
    if (chant.marks[heart] !== MISS) {
      chant.strays += 1
      chant.combo = 0
      chant.points += POINTS.stray
      continue
    }
    if (chant.marks[heart - 1] === MISS) chant.combo = 0
    const offMs = Math.abs(tap - lagMs - (hearts[heart] as number))
    const worth = POINTS.hit + POINTS.perMsOff * offMs + POINTS.perCombo * Math.min(chant.combo, LONGEST_PAID_COMBO)
    chant.points += Math.round(worth) * (heart >= doubleFrom ? 2 : 1)
    chant.marks[heart] = offMs <= PERFECT_MS ? PERFECT : GOOD
    chant.combo += 1
    chant.bestCombo = Math.max(chant.bestCombo, chant.combo)
  }
  return chant
}

/** Tries each lag that would put some tap right on a heart, and keeps the kindest. The least wins a tie. */
export function judge(verse: Verse, taps: readonly number[]): Chant {
  const inOrder = [...taps].sort((one, other) => one - other)
  const gaps = inOrder.flatMap((tap) => verse.hearts.map((at) => tap - at))
  const lags = gaps.filter((gap) => gap >= LAG_MS.least && gap <= LAG_MS.most)
  const [kindest = judgeWithLag(verse, inOrder, 0)] = lags
    .map((lagMs) => judgeWithLag(verse, inOrder, lagMs))
    .sort((one, other) => other.points - one.points || Math.abs(one.lagMs) - Math.abs(other.lagMs))
  return { ...kindest, points: Math.max(0, kindest.points) }
}
