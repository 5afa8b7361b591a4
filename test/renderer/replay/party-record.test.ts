import { expect, test } from 'vitest'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { streamKey } from '../../../src/engine/dice/stream'
import { PRESETS } from '../../../src/engine/house-rules'
import { readRecord } from '../../../src/engine/record/read-record'
import { writeRecord } from '../../../src/engine/record/record'
import { timelineOf } from '../../../src/engine/record/timeline'
import { openRecord } from '../../../src/renderer/screens/replay/open-record'
import { eventsOf, fairGame } from '../../engine/record/fair-game'
import { fileOf } from './record-file'

function partyRecord() {
  const game = { ...fairGame(), rules: PRESETS.party }
  const strategies = game.players.map(() => 'normal')
  const played = selfPlay({ ...game, strategies, diceKey: streamKey(game.seed, game.dice.contributions) })
  return JSON.parse(writeRecord({ ...game, moves: Array.from(played, ({ events }) => events) }))
}

test('the record of a Party game opens as fair, and each third round ends with its show', async () => {
  const { game, verdict } = await openRecord(fileOf(partyRecord()))
  expect(verdict.status).toBe('verified')
  expect(eventsOf(game, 'backstagePlayed').length).toBeGreaterThan(0)
  const lastMoves = timelineOf(game).rounds.map(({ moves }) => game.moves[moves - 1]?.[0])
  expect(lastMoves).toHaveLength(1 + 12)
  expect([...lastMoves.keys()].filter((round) => lastMoves[round]?.type === 'showJudged')).toEqual([3, 6, 9, 12])
})

test.each([
  ['showOpened', (event) => event.seats.push(5)],
  ['showJudged', (event) => (event.scores[0].seat = 5)],
  ['backstagePlayed', (event) => (event.to = 5)],
])('a %s that names an empty seat is a bad move', (type, spoil) => {
  const record = partyRecord()
  spoil(eventsOf(record, type)[0])
  const move = record.moves.findIndex((events) => events.some((event) => event.type === type))
  expect(readRecord(JSON.stringify(record))).toEqual({ ok: false, problem: { cause: 'badMove', move } })
})
