import type { Timeline } from '../../../engine/record/timeline'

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
  // An advance can take a net worth below 0.
  const lowest = rounds.reduce((least, { worth }) => Math.min(least, ...worth), 0)
  const left = Math.max(...[highest, lowest].map((worth) => worth.toLocaleString('en').length)) * DIGIT_WIDTH + 6
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom]
  const x = (round: number) => left + ((right - left) * round) / Math.max(1, lastRound)
  const y = (worth: number) => bottom - ((bottom - MARGIN.top) * (worth - lowest)) / (highest - lowest)

  // A bankrupt player's line ends where it reaches nothing.
  const lines = exits.map((exit, seat) => {
    const shown = rounds.filter((_, round) => !exit || (rounds[round - 1]?.moves ?? 0) <= exit.move)
    const points = shown.map(({ worth }, round) => ({ x: x(round), y: y(worth[seat] ?? 0) }))
    const end = points.at(-1) as Point
    const path = `M${points.map((point) => `${point.x.toFixed(1)} ${point.y.toFixed(1)}`).join('L')}`
    return { seat, path, points, end, token: { x: width - TOKEN_SIZE / 2, y: end.y }, lasts: shown.length > lastRound }
  })
  const placed = lines.filter(({ lasts }) => lasts).map(({ token }) => token)
  stack(placed, MARGIN.top, bottom)
  for (const line of lines.filter(({ lasts }) => !lasts)) {
    // The token sits on its own line, as near the end as there is room, or else anywhere on the floor.
    const floor = Array.from({ length: 2 * lines.length }, (_, step) => ({
      x: left + (step + 0.5) * TOKEN_SIZE,
      y: bottom,
    }))
    const spots = [...[...line.points].reverse(), ...floor].map(({ x, y }) => ({
      x,
      y: Math.min(y, bottom - TOKEN_SIZE / 3),
    }))
    const isFree = (spot: Point) =>
      placed.every((other) => Math.hypot(spot.x - other.x, spot.y - other.y) >= TOKEN_SIZE)
    line.token = spots.find(isFree) ?? line.end
    placed.push(line.token)
  }

  return {
    left,
    right,
    bottom,
    lines,
    x,
    roundAt: (pixel: number) =>
      Math.max(0, Math.min(lastRound, Math.round(((pixel - left) / (right - left)) * lastRound))),
    worthTicks: ticks(lowest, highest, (bottom - MARGIN.top) / 32).map((worth) => ({ worth, y: y(worth) })),
    roundTicks: ticks(0, lastRound, (right - left) / 44).map((round) => ({ round, x: x(round) })),
  }
}

function ticks(lowest: number, highest: number, most: number): number[] {
  const step = stepFor(highest - lowest, most)
  const belowZero = Math.floor(Math.abs(lowest) / step)
  return Array.from({ length: belowZero + Math.floor(highest / step) + 1 }, (_, index) => (index - belowZero) * step)
}

/** Moves the tokens at the right edge apart, in their order, so that none hides another. */
function stack(tokens: Point[], low: number, high: number): void {
  const gap = Math.min(TOKEN_SIZE, (high - low) / Math.max(1, tokens.length - 1))
  const sorted = [...tokens].sort((a, b) => a.y - b.y)
  let free = low
  for (const token of sorted) free = (token.y = Math.max(token.y, free)) + gap
  free = high
  for (const token of sorted.reverse()) free = (token.y = Math.min(token.y, free)) - gap
}
