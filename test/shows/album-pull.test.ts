import { expect, test } from 'vitest'
import { seededRandom } from '../../src/engine/bots/random'
import { albumPull, isWorthOpening } from '../../src/shows/album-pull/album-pull'
import { Routine } from '../../src/shows/routine'

/** A number opens an album that holds that card. */
function play(...steps) {
  const cards = steps.filter((step) => typeof step === 'number')
  const routine = new Routine(albumPull, () => (cards.shift() + 0.5) / 10)
  for (const step of steps) routine.settle(typeof step === 'number' ? 'open' : step)
  return routine
}

test('three hauls add up, and the last counts double', () => {
  const routine = play(0, 9, 'keep', 3, 'keep', 8, 'keep')
  expect(routine.score).toBe(1 + 8 + 2 + 2 * 5)
  expect(routine.task).toBeNull()
})

test('a duplicate spoils its own haul only, and the next begins empty', () => {
  const routine = play(9, 'keep', 9, 8, 9)
  expect(routine.score).toBe(8)
  expect(routine.task).toEqual({ number: 2, cards: [], state: 'open' })
})

test('two cards of the same worth are no duplicates', () => {
  expect(play(0, 1, 2).score).toBe(3)
})

test('who is late, or leaves, keeps the haul', () => {
  expect(play(8, null).results.at(-1).state).toBe('kept')
  expect(play(8).score).toBe(5)
})

test('a card is not drawn until its album is opened', () => {
  const noLuck = () => expect.unreachable()
  expect(albumPull.task(noLuck, play(4).results)).toEqual({ number: 0, cards: [4], state: 'open' })
})

test('weighing the odds beats stopping at a fixed number of cards', () => {
  function meanScore(opens) {
    const random = seededRandom('odds')
    let sum = 0
    for (let run = 0; run < 2000; run++) {
      const routine = new Routine(albumPull, random)
      while (routine.task) routine.settle(opens(routine.task) ? 'open' : 'keep')
      sum += routine.score
    }
    return sum / 2000
  }
  const fixed = [2, 3, 4].map((most) => meanScore(({ cards }) => cards.length < most))
  expect(meanScore(isWorthOpening)).toBeGreaterThan(Math.max(...fixed))
})
