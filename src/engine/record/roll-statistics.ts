import type { Move } from '../events'
import type { Seat } from '../state'

const FACES = 6
const SUMS = Array.from({ length: 2 * FACES - 1 }, (_, index) => index + 2)

export const EXPECTED_AVERAGE = FACES + 1

export interface RollStatistics {
  rolls: number
  /** Null before the first roll. */
  average: number | null
  doubles: number
  expectedDoubles: number
  /** From 2 to 12, with how often fair dice give each on average in this many rolls. */
  sums: { sum: number; count: number; expected: number }[]
}

/** Of all rolls, or of one seat's. */
export function rollStatistics(moves: readonly Move[], seat?: Seat): RollStatistics {
  const thrown = moves.flatMap(([first]) =>
    first?.type === 'diceRolled' && (seat === undefined || first.seat === seat) ? [first.dice] : [],
  )
  const rolls = thrown.length
  return {
    rolls,
    average: rolls === 0 ? null : thrown.reduce((total, [a, b]) => total + a + b, 0) / rolls,
    doubles: thrown.filter(([a, b]) => a === b).length,
    expectedDoubles: rolls / FACES,
    sums: SUMS.map((sum) => ({
      sum,
      count: thrown.filter(([a, b]) => a + b === sum).length,
      expected: (rolls * (FACES - Math.abs(sum - EXPECTED_AVERAGE))) / FACES ** 2,
    })),
  }
}
