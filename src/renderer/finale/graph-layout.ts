import type { Timeline } from '../../engine/record/timeline'

export interface Point {
  x: number
  y: number
}

export const TOKEN_SIZE = 28
const MARGIN = { top: TOKEN_SIZE / 2, right: TOKEN_SIZE + 14, bottom: 24 }
const DIGIT_WIDTH = 8

/** From 0 in steps of 1, 2 or 5 times a power of ten, with at most `most` steps up to `highest`. */
export function stepFor(highest: number, most: number): number {
  const rough = Math.max(1, highest / Math.max(1, most))
  const power = 10 ** Math.floor(Math.log10(rough))
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10)
}

/** Where everything in the net-worth graph goes, in pixels. */
export function layOutGraph({ rounds, exits }: Pick<Timeline, 'rounds' | 'exits'>, width: number, height: number) {
  const lastRound = rounds.length - 1
  const highest = rounds.reduce((most, { worth }) => Math.max(most, ...worth), 1)
  const left = highest.toLocaleString('en').length * DIGIT_WIDTH + 6
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom]
  const x = (round: number) => left + ((right - left) * round) / Math.max(1, lastRound)
  const y = (worth: number) => bottom - ((bottom - MARGIN.top) * Math.max(0, worth)) / highest

  // A bankrupt player's line ends where it reaches nothing.
  const lines = exits.map((exit, seat) => {
    const shown = rounds.filter((_, round) => !exit || (rounds[round - 1]?.moves ?? 0) <= exit.move)
    const points = shown.map(({ worth }, round) => ({ x: x(round), y: y(worth[seat] ?? 0) }))
    const end = points.at(-1) as Point
    const path = `M${points.map((point) => `${point.x.toFixed(1)} ${point.y.toFixed(1)}`).join('L')}`
    const token = shown.length > lastRound ? { x: width - TOKEN_SIZE / 2, y: end.y } : { ...end }
    return { seat, path, end, token }
  })
  const tokens = lines.map(({ token }) => token)
  const atEdge = (token: Point) => token.x > right
  spread(tokens.filter(atEdge), 'y', MARGIN.top, bottom)
  const fallen = tokens.filter((token) => !atEdge(token))
  for (const token of fallen) token.y -= TOKEN_SIZE / 2
  spread(fallen, 'x', left + TOKEN_SIZE / 2, right - TOKEN_SIZE / 4)

  return {
    left,
    right,
    bottom,
    lines,
    x,
    roundAt: (pixel: number) =>
      Math.max(0, Math.min(lastRound, Math.round(((pixel - left) / (right - left)) * lastRound))),
    worthTicks: ticks(highest, (bottom - MARGIN.top) / 32).map((worth) => ({ worth, y: y(worth) })),
    roundTicks: ticks(lastRound, (right - left) / 44).map((round) => ({ round, x: x(round) })),
  }
}

function ticks(highest: number, most: number): number[] {
  const step = stepFor(highest, most)
  return Array.from({ length: Math.floor(highest / step) + 1 }, (_, index) => index * step)
}

/** Moves tokens apart along one axis, in their order, so that none hides another. */
function spread(tokens: Point[], axis: keyof Point, low: number, high: number): void {
  const gap = Math.min(TOKEN_SIZE, (high - low) / Math.max(1, tokens.length - 1))
  const sorted = [...tokens].sort((a, b) => a[axis] - b[axis])
  let free = low
  for (const token of sorted) free = (token[axis] = Math.max(token[axis], free)) + gap
  free = high
  for (const token of sorted.reverse()) free = (token[axis] = Math.min(token[axis], free)) - gap
}
