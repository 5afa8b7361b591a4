import { afterEach, expect, test, vi } from 'vitest'
import { timelineOf } from '../../../src/engine/record/timeline'
import { openRecord } from '../../../src/renderer/screens/replay/open-record'
import { usePlayback } from '../../../src/renderer/screens/replay/playback'
import { fairGame } from '../../engine/record/fair-game'
import { fileOf } from './record-file'

afterEach(() => vi.useRealTimers())

const game = fairGame()
const timeline = timelineOf(game)

test('stepping goes by move or by round, and stops at both ends', () => {
  const { position, step, stepRound, seek } = usePlayback(game.moves, timeline)
  const after = (act) => (act(), position.value)
  expect(after(() => step(-1))).toBe(0)
  expect(after(() => stepRound(-1))).toBe(0)
  expect(after(() => stepRound(1))).toBe(timeline.rounds[1].moves)
  expect(after(() => step(1))).toBe(timeline.rounds[1].moves + 1)
  expect(after(() => stepRound(-1))).toBe(timeline.rounds[1].moves)
  expect(after(() => seek(9999))).toBe(155)
  expect(after(() => stepRound(1))).toBe(155)
  expect(after(() => stepRound(-1))).toBe(timeline.rounds[14].moves)
})

test('playing runs to the end and leaves no timer, starts over from there, and stops at a step', async () => {
  vi.useFakeTimers()
  const { position, playing, toggle, step } = usePlayback(game.moves, timeline)
  toggle()
  await vi.advanceTimersByTimeAsync(3_600_000)
  expect([position.value, playing.value, vi.getTimerCount()]).toEqual([155, false, 0])
  toggle()
  expect([position.value, playing.value]).toEqual([0, true])
  step(1)
  await vi.advanceTimersByTimeAsync(60_000)
  expect(position.value).toBe(1)
})

test('a record with an altered roll opens with a warning', async () => {
  const altered = fairGame()
  altered.moves[0][0].dice.reverse()
  expect((await openRecord(fileOf(game))).verdict).toMatchObject({ status: 'verified', basis: 'record' })
  expect((await openRecord(fileOf(altered))).verdict).toMatchObject({ status: 'warning', fault: { roll: 0 } })
})

test('names and tokens from a file are made fit to show', async () => {
  const players = [
    { name: ' \u202E', token: 'dragon', bot: null },
    { name: 'x'.repeat(900), token: 'lightstick', bot: null },
    { name: 'Bo', token: 'lightstick', bot: null },
  ]
  const opened = await openRecord(fileOf({ ...game, players }))
  expect(opened.game.players.map(({ name, token }) => [name, token])).toEqual([
    ['#1', 'microphone'],
    [`${'x'.repeat(19)}…`, 'lightstick'],
    ['Bo', 'fingerHeart'],
  ])
})
