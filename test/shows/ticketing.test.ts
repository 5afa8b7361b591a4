import { expect, test } from 'vitest'
import { seededRandom } from '../../src/engine/bots/random'
import { Routine } from '../../src/shows/routine'
import { isFree } from '../../src/shows/ticketing/hall'
import { basketOf, ticketing } from '../../src/shows/ticketing/ticketing'

const saleOf = (number, seed = 1) => ticketing.task(seededRandom(seed), Array(number).fill(null))
const bestFirst = ({ hall }) =>
  hall
    .map((each, seat) => ({ ...each, seat }))
    .sort((one, other) => other.grade - one.grade || one.goneMs - other.goneMs)
const grabbing = (seats, times) => times.map((atMs, nth) => ({ seat: seats[nth].seat, atMs }))
function bestLeftAt(sale, times) {
  const grabs = []
  for (const atMs of times) {
    const best = bestFirst(sale).find(({ seat }) => isFree(sale.hall, grabs, { seat, atMs }))
    if (best) grabs.push({ seat: best.seat, atMs })
  }
  return grabs
}
const pointsOf = ({ tickets }) => tickets.map(({ points }) => points)

const SALE = saleOf(0)
const BEST = bestFirst(SALE)

function meanOf(rushFor) {
  const scores = Array.from({ length: 100 }, (_, seed) => {
    const random = seededRandom(seed)
    const routine = new Routine(ticketing, random)
    while (routine.task) routine.settle(rushFor(routine.task, random))
    return routine.score
  })
  return scores.reduce((sum, score) => sum + score) / scores.length
}
const every = (sale, firstMs, nextMs) => Array.from({ length: sale.limit }, (_, nth) => firstMs + nth * nextMs)
const bot = (level) => (sale, random) => ticketing.botAnswer(level, sale, [], random)

test('a ticket earns its seat, its speed and its streak of best seats', () => {
  const basket = basketOf(SALE, { falseStarts: 0, grabs: grabbing(BEST, [500, 1000, 1500]) })
  expect(pointsOf(basket)).toEqual([100 + 50 + 10, 100 + 40 + 20, 50 + 30 + 30])
  expect(basket.points).toBe(430)
})

test('passing over a better seat ends the streak', () => {
  const grabs = grabbing([BEST[0], BEST[2], BEST[1]], [500, 1000, 1500])
  expect(basketOf(SALE, { falseStarts: 0, grabs }).tickets.map(({ streak }) => streak)).toEqual([1, 0, 1])
})

test('a seat that is gone, or already taken, gives no ticket', () => {
  const ticketsFor = (seats, times) => basketOf(SALE, { falseStarts: 0, grabs: grabbing(seats, times) }).tickets
  expect(ticketsFor(BEST, [1380])).toHaveLength(1)
  expect(ticketsFor(BEST, [1381])).toHaveLength(0)
  expect(ticketsFor([BEST[0], BEST[0]], [500, 900])).toHaveLength(1)
})

test.each([
  [0, 3],
  [1, 2],
  [2, 1],
  [6, 1],
])('%i false starts leave %i of three tickets', (falseStarts, left) => {
  expect(basketOf(SALE, { falseStarts, grabs: grabbing(BEST, [400, 600, 800, 1000]) }).tickets).toHaveLength(left)
})

test.each([[[149]], [[160, 170, 180]], [[900, 500]]])('grabs at %j are no person’s, and earn nothing', (times) => {
  expect(basketOf(SALE, { falseStarts: 0, grabs: grabbing(BEST, times) }).points).toBe(0)
})

test.each([0, 1, 2, 3])('all halls of sale %i have the same seats, with the best four spread out', (number) => {
  const halls = Array.from({ length: 40 }, (_, seed) => bestFirst(saleOf(number, seed)))
  expect(new Set(halls.map((hall) => hall.map(({ grade, goneMs }) => `${grade} ${goneMs}`).join())).size).toBe(1)
  expect(new Set(halls.map(([best]) => best.seat)).size).toBeGreaterThan(10)
  for (const hall of halls) {
    const best = hall.slice(0, 4)
    expect(new Set(best.map(({ seat }) => seat % 4)).size).toBe(4)
    expect(new Set(best.map(({ seat }) => Math.floor(seat / 4))).size).toBe(4)
  }
})

test('a quick eye beats a hard bot and a calm one a normal bot, which blind speed does not reach', () => {
  const quick = (sale) => ({ falseStarts: 0, grabs: grabbing(bestFirst(sale), every(sale, 600, 300)) })
  const calm = (sale) => ({ falseStarts: 0, grabs: bestLeftAt(sale, every(sale, 700, 550)) })
  const inRows = Array.from({ length: 6 }, (_, seat) => ({ seat }))
  const blind = (sale) => ({ falseStarts: 0, grabs: grabbing(inRows, every(sale, 250, 120)) })
  expect(meanOf(quick)).toBeGreaterThan(meanOf(bot('hard')))
  expect(meanOf(calm)).toBeGreaterThan(meanOf(bot('normal')))
  expect(meanOf(blind)).toBeLessThan(meanOf(bot('normal')))
})
