// Wait for the sale to open, then grab the best seats before they vanish. A false start costs a ticket.
import * as z from 'zod'
import type { BotLevel } from '../../engine/bots/levels'
import { below, type Random } from '../../engine/bots/random'
import { listOf } from '../../engine/list-schema'
import { around } from '../luck'
import type { Show } from '../show'
import { couldBePlayed, type Grab, hallOf, type HallSeat, isFree, SALE_MS, SIDE, type Ticket, ticketsFor } from './hall'

/** How many tickets one may buy, and how many seats the hall has of each grade. */
export const SALES = [
  { limit: 3, seats: [12, 2, 2] },
  { limit: 4, seats: [11, 2, 3] },
  { limit: 5, seats: [10, 3, 3] },
  { limit: 6, seats: [8, 3, 4, 1] },
]
const MOST_TICKETS = 6
const WAIT_MS = { least: 2200, more: 2000 }

export interface Sale {
  number: number
  limit: number
  waitMs: number
  hall: HallSeat[]
}

const upTo = (most: number) => z.int().min(0).max(most)
const rushSchema = z.object({
  falseStarts: upTo(MOST_TICKETS),
  grabs: listOf(z.object({ seat: upTo(SIDE ** 2 - 1), atMs: upTo(2 * SALE_MS) }), { max: MOST_TICKETS }),
})
export type Rush = z.infer<typeof rushSchema>

export interface Basket {
  tickets: Ticket[]
  /** The tickets that false starts cost. */
  lost: number
  points: number
}

/** One ticket is always left to play for. */
export const ticketsLost = ({ limit }: Sale, falseStarts: number): number => Math.min(falseStarts, limit - 1)

export function basketOf(sale: Sale, { falseStarts, grabs }: Rush): Basket {
  const lost = ticketsLost(sale, falseStarts)
  const tickets = couldBePlayed(grabs) ? ticketsFor(sale.hall, grabs).slice(0, sale.limit - lost) : []
  return { tickets, lost, points: tickets.reduce((sum, { points }) => sum + points, 0) }
}

/** A bot's time to its first seat and to each next, and how often it takes just any seat or starts too soon. */
const BOTS: Record<BotLevel, { firstMs: number; nextMs: number; slips: number; nerves: number }> = {
  easy: { firstMs: 1050, nextMs: 660, slips: 0.22, nerves: 0.15 },
  normal: { firstMs: 850, nextMs: 540, slips: 0.12, nerves: 0.08 },
  hard: { firstMs: 680, nextMs: 400, slips: 0.06, nerves: 0.04 },
}

function botRush(level: BotLevel, sale: Sale, random: Random): Rush {
  const { firstMs, nextMs, slips, nerves } = BOTS[level]
  const falseStarts = random() < nerves ? 1 : 0
  const form = around(1, 0.18, random)
  const bestFirst = sale.hall.map((each, seat) => ({ ...each, seat })).sort((one, other) => other.grade - one.grade)
  const grabs: Grab[] = []
  let atMs = 0
  while (grabs.length < sale.limit - falseStarts) {
    atMs += Math.round((grabs.length > 0 ? nextMs : firstMs) * form * around(1, 0.15, random))
    const free = bestFirst.filter(({ seat }) => isFree(sale.hall, grabs, { seat, atMs }))
    const picked = free[random() < slips ? below(free.length, random) : 0]
    if (!picked) break
    grabs.push({ seat: picked.seat, atMs })
  }
  return { falseStarts, grabs }
}

export const ticketing: Show<Sale, Rush, Basket> = {
  name: 'ticketing',
  calm: false,
  fewestPlayers: 2,
  together: false,
  oneLook: true,
  revealMs: 1800,
  answerSchema: rushSchema,
  task(random, { length: number }) {
    const plan = SALES[number]
    if (!plan) return null
    const waitMs = WAIT_MS.least + below(WAIT_MS.more, random)
    return { number, limit: plan.limit, waitMs, hall: hallOf(plan.seats, random) }
  },
  allowedMs: ({ waitMs }) => waitMs + SALE_MS + 1000,
  playedMs: ({ waitMs }, { grabs }) => waitMs + (grabs.at(-1)?.atMs ?? 0),
  result: ({ task, answer }) => basketOf(task, answer ?? { falseStarts: 0, grabs: [] }),
  score: (baskets) => baskets.reduce((sum, { points }) => sum + points, 0),
  botAnswer: (level, sale, _earlier, random) => botRush(level, sale, random),
}
