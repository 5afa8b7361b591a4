import fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { actionsFor } from '../../../src/engine/actions'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { decide } from '../../../src/engine/decide'
import { createGame } from '../../../src/engine/game'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { botDelayMs, eventMs, SPEEDS } from '../../../src/protocol/pacing'
import { AnimationQueue } from '../../../src/renderer/game/shown/animation-queue'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** The updates of a real game, from move 0. */
function updatesOf(moves, key = 1) {
  const rules = { ...CLASSIC_RULES, firstLap: false }
  let game = createGame({ board: standardBoard(), rules, players: 3, diceKey: key.toString(16).padStart(64, '0') })
  const updates = [{ moves: 0, events: [], state: game.state }]
  while (updates.length <= moves) {
    const { seat } = game.state.turn
    const decision = decide(game, seat, actionsFor(game, seat)[0])
    game = decision.game
    updates.push({ moves: updates.length, events: decision.events, state: game.state })
  }
  return updates
}

function screen(first, speed = 'normal') {
  const seen = { speed, frames: [], frame: resting(first) }
  const queue = new AnimationQueue(
    seen.frame,
    () => seen.speed,
    (frame) => seen.frames.push((seen.frame = frame)),
  )
  return Object.assign(seen, { queue })
}

const resting = ({ state, moves }) => ({ state, moves, played: [], beat: null })

test('an event changes the shown state when its time is up, and not before', () => {
  const [start, roll] = updatesOf(1)
  const [dice, walk] = roll.events
  const shown = screen(start)
  shown.queue.push(roll)
  expect(shown.frame).toMatchObject({ state: start.state, beat: { event: dice } })

  vi.advanceTimersByTime(eventMs(dice, 'normal') + eventMs(walk, 'normal') - 1)
  expect(shown.frame.state.dice).toEqual(dice.dice)
  expect(shown.frame.state.players[0].position).toBe(0)
  vi.advanceTimersByTime(1)
  expect(shown.frame.state.players[0].position).toBe(walk.to)
})

test.each(['normal', 'fast'])('at %s speed a screen keeps up with the bots and shows every event', (speed) => {
  const [start, ...updates] = updatesOf(80)
  const shown = screen(start, speed)
  for (const update of updates) {
    shown.queue.push(update)
    vi.advanceTimersByTime(botDelayMs(update.events, speed))
    expect(shown.frame).toEqual(resting(update))
  }
  expect(shown.frames.flatMap(({ beat }) => beat?.event ?? [])).toEqual(updates.flatMap(({ events }) => events))
})

test('instant speed shows the move at once and starts no timer', () => {
  const [start, roll] = updatesOf(1)
  const shown = screen(start, 'instant')
  shown.queue.push(roll)
  expect(shown.frame).toEqual(resting(roll))
  expect(vi.getTimerCount()).toBe(0)
})

test('a gap in the moves is not animated', () => {
  const updates = updatesOf(5)
  const shown = screen(updates[0])
  shown.queue.push(updates[1])
  shown.queue.push(updates[5])
  expect(shown.frame).toEqual(resting(updates[5]))
  expect(vi.getTimerCount()).toBe(0)
})

test('an update that only restates the game lets the animation go on', () => {
  const [start, roll] = updatesOf(1)
  const shown = screen(start)
  shown.queue.push(roll)
  shown.queue.push({ ...roll, events: [] })
  vi.runAllTimers()
  expect(shown.frames.flatMap(({ beat }) => beat?.event ?? [])).toEqual(roll.events)
})

test('a screen at normal speed stays close behind bots at fast speed, without jumping', () => {
  const [start, ...updates] = updatesOf(300)
  const shown = screen(start)
  for (const update of updates) {
    shown.queue.push(update)
    vi.advanceTimersByTime(botDelayMs(update.events, 'fast'))
    expect(update.moves - shown.frame.moves).toBeLessThan(12)
  }
  vi.runAllTimers()
  expect(shown.frames.filter(({ beat }) => beat)).toHaveLength(updates.flatMap(({ events }) => events).length)
})

test('whatever happens on the way, a screen at rest shows exactly the latest update', () => {
  const happening = fc.oneof(
    { weight: 5, arbitrary: fc.constant({ advance: 1 }) },
    { weight: 1, arbitrary: fc.record({ advance: fc.integer({ min: -2, max: 4 }) }) },
    { weight: 4, arbitrary: fc.record({ wait: fc.nat(2500) }) },
    { weight: 1, arbitrary: fc.record({ speed: fc.constantFrom(...SPEEDS) }) },
    { weight: 1, arbitrary: fc.constant({ skip: true }) },
  )
  const games = [1, 2, 3].map((key) => updatesOf(250, key))
  const untouched = structuredClone(games)
  fc.assert(
    fc.property(fc.constantFrom(...games), fc.array(happening, { maxLength: 60, size: 'max' }), (updates, story) => {
      let latest = updates[0]
      const shown = screen(latest)
      for (const { advance, wait, speed, skip } of story) {
        if (advance !== undefined) shown.queue.push((latest = updates[Math.max(0, latest.moves + advance)]))
        if (wait) vi.advanceTimersByTime(wait)
        if (speed) shown.speed = speed
        if (skip) shown.queue.skip()
        if (skip || !shown.frame.beat) expect(shown.frame).toEqual(resting(latest))
        expect(vi.getTimerCount()).toBe(shown.frame.beat ? 1 : 0)
      }
      vi.runAllTimers()
      expect(shown.frame).toEqual(resting(latest))
    }),
    { seed: 2024, numRuns: 200 },
  )
  expect(games).toEqual(untouched)
})
