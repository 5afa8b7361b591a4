import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/engine/bots/random'
import { SHOWS } from '../../src/shows/catalogue'
import { Routine, settleAll } from '../../src/shows/routine'

const LEVELS = ['easy', 'normal', 'hard'] as const
const RUNS = process.env.THOROUGH ? 5000 : 400
const MOST_STEPS = 40
/** The least that a person spends on a step that is not against the clock. */
const THINKING_MS = 2000

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** One show among a bot of each level, with every step that each of them played. */
function perform(show, random, answerOf = (routine, level) => routine.botAnswer(level)) {
  const routines = LEVELS.map(() => new Routine(show, random))
  const steps = LEVELS.map(() => [])
  for (let step = 0; routines.some(({ task }) => task !== null); step++) {
    if (step > MOST_STEPS) throw new Error(`${show.name} does not end`)
    const answers = routines.map((routine, index) => answerOf(routine, LEVELS[index]))
    routines.forEach(({ task }, index) => task !== null && steps[index].push({ task, answer: answers[index] }))
    settleAll(routines, answers)
  }
  return routines.map(({ score, results }, index) => ({ score, results, steps: steps[index] }))
}

describe.each(SHOWS.map((show) => [show.name, show]))('%s', (name, show) => {
  const random = seededRandom(name)
  const runs = Array.from({ length: RUNS }, () => perform(show, random))

  test('ends with whole scores, and results that survive the wire', () => {
    expect(runs.flat().filter(({ score }) => !Number.isInteger(score) || score < 0)).toEqual([])
    expect(JSON.parse(JSON.stringify(runs.slice(0, 20)))).toEqual(runs.slice(0, 20))
  })

  test('has bots whose answers a device could have sent in time', () => {
    const isSendable = ({ task, answer }) =>
      show.answerSchema.safeParse(answer).success && show.playedMs(task, answer) <= show.allowedMs(task)
    expect(runs.flat().flatMap(({ steps }) => steps.filter((step) => !isSendable(step)))).toEqual([])
  })

  test('ends for those who never answer, and gives them nothing', () => {
    expect(perform(show, random, () => null).map(({ score }) => score)).toEqual([0, 0, 0])
  })

  test('takes a normal player about half a minute', () => {
    const msOf = ({ task, answer }) => Math.max(THINKING_MS, show.playedMs(task, answer)) + show.revealMs
    const seconds = mean(runs.map(([, { steps }]) => (mean(steps.map(msOf)) * steps.length) / 1000))
    expect(seconds).toBeGreaterThan(14)
    expect(seconds).toBeLessThan(45)
  })

  test('is played better by each higher level, and any of them can lose to the one below', () => {
    for (const level of [1, 2]) {
      const leads = runs.map((run) => run[level].score - run[level - 1].score)
      expect(mean(leads), LEVELS[level]).toBeGreaterThan(0)
      expect(Math.min(...leads), LEVELS[level]).toBeLessThan(0)
    }
  })
})
