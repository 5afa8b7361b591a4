// A hall's seats, and what a basket of them is worth. Times are in ms from the frame that showed the sale open.
import type { Random } from '../../engine/bots/random'
import { shuffled } from '../luck'

/** From the worst to the best. A seat's `grade` is its place here. The better they are, the sooner all are gone. */
export const GRADES = [
  { worth: 20, firstGoneMs: 800, lastGoneMs: 4000 },
  { worth: 50, firstGoneMs: 2100, lastGoneMs: 3000 },
  { worth: 100, firstGoneMs: 1300, lastGoneMs: 2000 },
  { worth: 300, firstGoneMs: 1100, lastGoneMs: 1100 },
] as const
export type Grade = 0 | 1 | 2 | 3

export interface HallSeat {
  grade: Grade
  goneMs: number
}

export interface Grab {
  seat: number
  atMs: number
}

export interface Ticket extends Grab {
  grade: Grade
  /** How many times in a row the best seat left has been taken. */
  streak: number
  points: number
}

export const SIDE = 4
export const SALE_MS = GRADES[0].lastGoneMs
/** A finger that is already on its way still gets the seat. */
export const GRACE_MS = 80
/** Nobody sees a hall and picks a seat sooner, or goes on faster, even with two thumbs. */
export const QUICKEST_MS = { first: 150, next: 60 }
const POINTS_PER_STREAK = 10
const MS_PER_SPEED_POINT = 50

/** `counts` is by grade. Each four seats of a rank get a row and a column each, so no hall has its best in a heap. */
export function hallOf(counts: readonly number[], random: Random): HallSeat[] {
  const ranked = GRADES.flatMap(({ firstGoneMs, lastGoneMs }, grade) => {
    const count = counts[grade] ?? 0
    const gapMs = (lastGoneMs - firstGoneMs) / Math.max(1, count - 1)
    return Array.from({ length: count }, (_, nth) => ({ grade, goneMs: Math.round(lastGoneMs - nth * gapMs) }))
  }).reverse()
  const order = (): number[] => shuffled([...Array(SIDE).keys()], random)
  const [columns, places] = [order(), order()]
  return order().flatMap((row) =>
    columns.map((column) => ranked[((row + column) % SIDE) * SIDE + (places[row] as number)] as HallSeat),
  )
}

export function isFree(hall: readonly HallSeat[], taken: readonly Grab[], { seat, atMs }: Grab): boolean {
  return atMs <= (hall[seat]?.goneMs ?? -Infinity) + GRACE_MS && taken.every((grab) => grab.seat !== seat)
}

export function couldBePlayed(grabs: readonly Grab[]): boolean {
  const isInTurn = (atMs: number, nth: number): boolean => atMs >= (grabs[nth - 1]?.atMs ?? 0)
  return grabs.every(({ atMs }, nth) => isInTurn(atMs, nth) && atMs >= QUICKEST_MS.first + nth * QUICKEST_MS.next)
}

/** A ticket earns its seat's worth, and more for being quick and for a streak. */
export function ticketsFor(hall: readonly HallSeat[], grabs: readonly Grab[]): Ticket[] {
  const tickets: Ticket[] = []
  for (const grab of grabs) {
    if (!isFree(hall, tickets, grab)) continue
    const { grade } = hall[grab.seat] as HallSeat
    const isBest = hall.every((other, seat) => other.grade <= grade || !isFree(hall, tickets, { ...grab, seat }))
    const streak = isBest && grade > 0 ? (tickets.at(-1)?.streak ?? 0) + 1 : 0
    const speed = Math.max(0, Math.round((SALE_MS * 0.75 - grab.atMs) / MS_PER_SPEED_POINT))
    tickets.push({ ...grab, grade, streak, points: GRADES[grade].worth + speed + POINTS_PER_STREAK * streak })
  }
  return tickets
}
