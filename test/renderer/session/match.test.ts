import { expect, test } from 'vitest'
import { initialState } from '../../../src/engine/game'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { joinLink } from '../../../src/renderer/game/session/join'
import { CODE, FakeHost, GAME, move, openPage, OWN, pass, roomMessage, updateMessage } from './fake-world'

const ALL_MOVES = [1, 2, 3, 4, 5, 6, 7, 8].map(move)

async function atTable(moves) {
  const host = new FakeHost(OWN)
  host.moves = moves
  host.answers.history = ({ from }) =>
    host.send({ type: 'history', game: GAME, from, moves: ALL_MOVES.slice(from, Math.min(from + 2, host.moves)) })
  const stores = await openPage()
  await joinLink({ host: OWN, code: CODE })
  await pass()
  return { host, ...stores }
}

test('missed moves are fetched page by page, and only the very next move is contiguous', async () => {
  const { host, match } = await atTable(3)
  expect(match.history).toEqual(ALL_MOVES.slice(0, 3))
  const contiguous = []
  match.onUpdate((_, follows) => contiguous.push(follows))
  host.moves = 8
  for (const update of [updateMessage(4, move(4)), updateMessage(4), updateMessage(8, move(8))]) host.send(update)
  await pass()
  expect(contiguous).toEqual([true, false, false])
  expect([match.history, match.historyComplete]).toEqual([ALL_MOVES, true])
})

test('a host that comes back with fewer moves shortens the history, and the game stays the same object', async () => {
  const { host, match } = await atTable(5)
  const { info } = match
  host.moves = 2
  host.hangUp()
  await pass(3000)
  expect(match.history).toEqual(ALL_MOVES.slice(0, 2))
  expect(match.info).toBe(info)
})

test('an unanswered command is sent again with its first prompt, and stale then means played', async () => {
  const { host, match } = await atTable(3)
  host.answers.command = ({ prompt }) => (prompt === host.moves ? (host.moves++, 'silence') : 'stale')
  const played = match.play(0, { type: 'roll' })
  await pass()
  host.hangUp()
  await pass(3000)
  expect(host.got('command').map(({ prompt }) => prompt)).toEqual([3, 3])
  expect([await played, match.latest.prompt]).toEqual([null, 4])
})

test.each([
  ['stale', 'stale'],
  ['aLaterVersionsCode', 'hostError'],
])('a first refusal of %s is reported as %s', async (code, failure) => {
  const { host, match } = await atTable(0)
  host.answers.command = () => code
  const played = match.play(0, { type: 'roll' })
  await pass()
  expect(await played).toBe(failure)
})

test('a command that waits for the connection is dropped on leaving', async () => {
  const { host, match, room } = await atTable(0)
  host.hangUp()
  const played = match.play(0, { type: 'roll' })
  await room.leave()
  await pass(3000)
  expect([await played, host.got('command')]).toEqual(['offline', []])
})

test('back in the lobby there is no game', async () => {
  const { host, match } = await atTable(3)
  host.send(roomMessage({ phase: 'lobby' }))
  await pass()
  expect([match.info, match.latest, match.history]).toEqual([null, null, []])
})

test('a state for another number of players is refused', async () => {
  const { host, room } = await atTable(0)
  host.send({ ...updateMessage(1), state: initialState(3, CLASSIC_RULES) })
  await pass()
  expect([room.problem, room.presence]).toEqual(['badHost', null])
})
