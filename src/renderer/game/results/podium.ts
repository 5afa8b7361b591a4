import type { Group } from '../../../engine/board/board'
import type { Identity } from '../../../protocol/room-view'

export interface Placed extends Identity {
  place: number
  result: string
  /** What the label's advance took off that result. */
  advance?: string
  /** The group that they hold up in the picture. */
  pride?: Group
}

/** From left to right, on the screen and in the picture. A step's height and its tokens' size are in the same unit. */
const STEPS = [
  { place: 2, rise: 0.72, token: 1.05, metal: ['#f3ecff', '#b9a3ee'] },
  { place: 1, rise: 1.05, token: 1.5, metal: ['#ffe99a', '#ffb833'] },
  { place: 3, rise: 0.52, token: 0.95, metal: ['#ffd0b3', '#f28f6b'] },
]

/** The steps that someone stands on, and those who came behind them. */
export function podiumOf(standings: readonly Placed[]) {
  const steps = STEPS.map((step) => ({ ...step, sharing: standings.filter(({ place }) => place === step.place) }))
  return {
    steps: steps.filter(({ sharing }) => sharing.length > 0),
    others: standings.filter(({ place }) => place > STEPS.length),
  }
}

/** The key of the line that names so many winners. */
export function headlineFor(winners: number): string {
  if (winners > 2) return 'finale.manyShare'
  return winners === 2 ? 'finale.share' : 'finale.wins'
}
