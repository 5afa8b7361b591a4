import { expect, test } from 'vitest'
import { seededRandom } from '../../src/engine/bots/random'
import { fanchant, lengthMs, MOST_TAPS } from '../../src/shows/fanchant/fanchant'
import { GOOD, judge, MISS, PERFECT } from '../../src/shows/fanchant/judging'
import { around } from '../../src/shows/luck'
import { Routine } from '../../src/shows/routine'

const VERSE = { number: 0, beatMs: 500, hearts: [2000, 2500, 3000, 4000], doubleFrom: 4 }

function scoreOf(tapsFor, seed) {
  const random = seededRandom(seed)
  const routine = new Routine(fanchant, random)
  while (routine.task) routine.settle(tapsFor(routine.task, random))
  return routine.score
}
const scoresOf = (tapsFor) => Array.from({ length: 60 }, (_, seed) => scoreOf(tapsFor, seed))
const meanOf = (tapsFor) => scoresOf(tapsFor).reduce((sum, score) => sum + score) / 60
const person = (spreadMs) => (verse, random) => verse.hearts.map((at) => Math.round(around(at, spreadMs, random)))
const bot = (level) => (verse, random) => fanchant.botAnswer(level, verse, [], random)

test('a heart is worth 100, and 5 more for each hit in a row before it', () => {
  expect(judge(VERSE, VERSE.hearts)).toMatchObject({ points: 430, bestCombo: 4, strays: 0 })
})

test('a tap that is off earns less, and a heart that passes ends the combo', () => {
  const chant = judge(VERSE, [2000, 2560, 4000])
  expect(chant).toMatchObject({ marks: [PERFECT, GOOD, MISS, PERFECT], bestCombo: 2, combo: 1, points: 100 + 63 + 100 })
})

test('a tap between hearts, or a second on one, costs 100 and the combo', () => {
  for (const stray of [2750, 2520]) {
    expect(judge(VERSE, [...VERSE.hearts, stray])).toMatchObject({ strays: 1, points: 205 - 100 + 205 })
  }
})

test('the pattern grows, and only the last bar counts double', () => {
  const verses = [[], [0], [0, 0]].map((earlier) => fanchant.task(seededRandom(1), earlier))
  expect(verses.map(({ hearts }) => hearts.length)).toEqual([7, 15, 24])
  expect(verses.map(({ hearts, doubleFrom }) => hearts.length - doubleFrom)).toEqual([0, 0, 7])
  expect(judge({ ...VERSE, doubleFrom: 3 }, VERSE.hearts).points).toBe(430 + 115)
})

test('every challenge is worth the same to a flawless player', () => {
  expect([...new Set(scoresOf(({ hearts }) => hearts))]).toEqual([7155])
})

test.each([-30, 90, 240])('a steady lag of %i ms costs nothing', (lagMs) => {
  const lagging = (verse, random) => person(20)(verse, random).map((tap) => tap + lagMs)
  expect(scoresOf(lagging)).toEqual(scoresOf(person(20)))
})

test.each([4, 6, 10])('drumming wildly, %i times a second, earns under half of what an easy bot does', (rate) => {
  const drumming = (verse, random) =>
    Array.from({ length: MOST_TAPS }, (_, nth) => Math.round(around(2000 + (nth * 1000) / rate, 40, random))).filter(
      (tap) => tap < lengthMs(verse),
    )
  expect(meanOf(drumming)).toBeLessThan(meanOf(bot('easy')) / 2)
})

test('a steady person beats a hard bot, and equals seldom tie', () => {
  expect(meanOf(person(25))).toBeGreaterThan(meanOf(bot('hard')))
  expect(new Set(scoresOf(person(40))).size).toBeGreaterThan(52)
})

test('an answer is a bounded list of times', () => {
  for (const bad of [Array(MOST_TAPS + 1).fill(1), [-1], [0.5], ['1'], {}]) {
    expect(fanchant.answerSchema.safeParse(bad).success).toBe(false)
  }
})
