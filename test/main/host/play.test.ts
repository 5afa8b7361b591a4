import { expect, test } from 'vitest'
import { stateAfter } from '../../../src/engine/apply-event'
import { chanceOfRoll, commitmentTo, streamKey } from '../../../src/engine/dice/stream'
import { initialState } from '../../../src/engine/game'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { LIMITS } from '../../../src/protocol/limits'
import { newKey, openTable, playOneMove } from '../../support/client'
import { goesOutBy, writeSavedGame } from '../../support/late-game'
import { gathering } from './gathering'
import { runningHost } from './running-host'

const ROLL = { type: 'roll' }
const RESIGN = { type: 'resign' }

async function table(options, timing) {
  const host = await runningHost(timing)
  const clients = await openTable(host.link, options)
  return { host, clients, owner: clients[0], guest: clients[1] }
}

const outcomeFor = (client) => client.until(() => client.update.state.outcome)
const vote = (client, seat, agree) => client.request({ type: 'voteStop', game: client.game.id, seat, agree })

test('a game is played to its end, with dice that follow from every device, and no secret leaks before', async () => {
  const { host, clients, owner, guest } = await table({ rules: { roundLimit: 5 } })
  while (!owner.update.state.outcome) await playOneMove(clients)
  const { seed, state } = guest.update
  const { commitment, contributions } = guest.game.dice
  const key = streamKey(seed, contributions)
  const events = guest.received.flatMap((message) => message.events ?? [])
  const rolls = events.filter(({ type }) => type === 'diceRolled')

  expect(commitmentTo(seed)).toBe(commitment)
  expect(contributions.map(({ value }) => commitmentTo(value))).toEqual(contributions.map(({ pledge }) => pledge))
  expect(contributions).toHaveLength(2)
  expect(rolls.map(({ dice }) => dice)).toEqual(rolls.map((_, roll) => chanceOfRoll(key, roll).dice))
  expect(stateAfter(initialState(2, guest.game.rules), events)).toEqual(state)
  const heard = JSON.stringify([...owner.received, ...guest.received].filter((message) => !message.state?.outcome))
  for (const secret of [seed, key, guest.key, host.link.owner]) expect(heard).not.toContain(secret)
  expect(host.logged).toEqual([])
})

test('a device that pledges and never reveals delays the start but cannot stop it', async () => {
  const { host, owner, Ida: mute } = await gathering({ start: false })
  await owner.must({ type: 'start' })
  const { game } = mute.room.ceremony
  for (const screen of [owner, mute]) await screen.must({ type: 'pledge', game, pledge: commitmentTo(screen.key) })
  await owner.must({ type: 'reveal', game, value: owner.key })
  expect(await mute.request({ type: 'reveal', game, value: newKey() })).toBe('badMessage')
  expect(mute.game).toBeUndefined()
  host.time.pass(DEFAULT_TIMING.ceremonyStepMs)
  expect(mute.game.dice.contributions).toContainEqual({ pledge: commitmentTo(mute.key), value: null })
})

test('a double click or a resent command plays once', async () => {
  const { owner } = await table()
  expect(await Promise.all([owner.play(0, ROLL), owner.play(0, ROLL)])).toEqual(['done', 'stale'])
  expect(owner.update.moves).toBe(1)
})

test('a seat answers only to its own device, and only in its turn', async () => {
  const { host, owner, guest } = await table()
  const watcher = await host.guest()
  await watcher.join({ room: owner.room.id })
  expect(await watcher.play(0, ROLL)).toBe('notYourSeat')
  expect(await guest.play(0, RESIGN)).toBe('notYourSeat')
  expect(await owner.play(1, RESIGN)).toBe('notYourSeat')
  expect(await guest.play(1, ROLL)).toBe('notYourTurn')
  expect(await owner.play(0, { type: 'endTurn' })).toBe('rollFirst')
  expect(await owner.play(0, ROLL)).toBe('done')
})

test("giving up out of turn does not void another's click", async () => {
  const { owner, guest } = await table({ guests: 2 })
  const { prompt } = owner.update
  await guest.must({ type: 'command', game: guest.game.id, seat: 1, command: RESIGN })
  expect(await owner.play(0, ROLL, prompt)).toBe('done')
})

test('a pause stops the clock and the moves', async () => {
  const { owner } = await table()
  await owner.must({ type: 'configure', paused: true })
  const { playedMs, running } = owner.update.clock
  expect([running, await owner.play(0, ROLL)]).toEqual([false, 'paused'])
  await new Promise((resolve) => setTimeout(resolve, 50))
  await owner.must({ type: 'configure', turnSeconds: 60 })
  expect(owner.update.clock).toEqual({ playedMs, running: false, turnMsLeft: 60_000 })
  await owner.must({ type: 'configure', paused: false })
  expect(await owner.play(0, ROLL)).toBe('done')
})

test('when the turn timer runs out a bot finishes that turn, and the next has its own time', async () => {
  const { host, owner } = await gathering({ turnSeconds: 5, pace: 'instant' })
  host.time.pass(4900)
  expect(owner.update.moves).toBe(0)
  host.time.pass(1000)
  expect(owner.update.state.turn.seat).toBe(1)
  expect(owner.update.clock.turnMsLeft).toBeGreaterThan(0)
  expect(owner.room.players[0].standIn).toBe(false)
})

test('a time limit makes the round under way the last', async () => {
  const { clients, owner, guest } = await table({ rules: { timeLimit: 0.01 } })
  await Promise.all(clients.map((client) => client.until(() => client.update.state.lastRound)))
  while (!owner.update.state.outcome) await playOneMove(clients)
  expect(guest.update.state).toMatchObject({ round: 1, outcome: { reason: 'timeLimit' } })
})

test('a stop needs every remaining person, and one no withdraws it', async () => {
  const { owner, guest } = await table({ bots: 1 })
  await vote(owner, 0, true)
  expect(owner.room).toMatchObject({ phase: 'playing', stopVotes: [0] })
  await vote(guest, 1, false)
  await vote(guest, 1, true)
  expect(guest.room).toMatchObject({ phase: 'playing', stopVotes: [1] })
  await vote(owner, 0, true)
  expect(await outcomeFor(guest)).toEqual({ winners: [0, 1, 2], reason: 'agreed' })
})

test('when the last person gives up the bots finish at once, and the history fills the gap', async () => {
  const { owner } = await table({ guests: 0, bots: 3, pace: 'normal' })
  await owner.play(0, RESIGN)
  await outcomeFor(owner)
  const moves = []
  while (moves.length < owner.update.moves) {
    await owner.must({ type: 'history', game: owner.game.id, from: moves.length })
    moves.push(...owner.last.history.moves)
  }
  expect(owner.received.filter(({ events }) => events?.length)).toHaveLength(2)
  expect(stateAfter(initialState(4, owner.game.rules), moves.flat())).toEqual(owner.update.state)
})

test('whoever chooses to watch the bots sees their moves, and can skip to the result', async () => {
  const { owner } = await table({ guests: 0, bots: 3, pace: 'fast' })
  await owner.must({ type: 'watchBots', on: true })
  await owner.play(0, RESIGN)
  await owner.until(() => owner.update.moves === 3)
  expect(owner.room.botsAlone).toBe('watching')
  await owner.must({ type: 'watchBots', on: false })
  expect((await outcomeFor(owner)).winners).not.toContain(0)
})

test('after the last person is knocked out there is a moment to choose, and then the bots finish', async () => {
  const host = await runningHost({ askToWatchMs: 50 })
  const options = { rules: { knockout: true, startingPops: 300 }, seats: ['owner', 'normal', 'normal', 'normal'] }
  const { file } = writeSavedGame(host.dataDir, {
    ...options,
    pace: 'instant',
    until: goesOutBy('knockout'),
    stopShort: true,
  })
  const owner = await host.owner()
  await owner.must({ type: 'resumeGame', file })
  await owner.play(0, ROLL)
  await outcomeFor(owner)
  expect([...new Set(owner.received.map(({ room }) => room?.botsAlone).filter(Boolean))]).toEqual([
    'asking',
    'finishing',
  ])
})

test('a rematch is a new game with new dice, without those who left', async () => {
  const { clients, owner, guest } = await table({ guests: 2 })
  const first = owner.game
  await guest.play(1, RESIGN)
  await guest.must({ type: 'leave' })
  await clients[2].play(2, RESIGN)
  await owner.must({ type: 'rematch' })
  await owner.until(() => owner.update.game !== first.id)
  expect(owner.game.players.map(({ name }) => name)).toEqual(['Player 0', 'Player 2'])
  expect(owner.game.dice.commitment).not.toBe(first.dice.commitment)
  expect(await owner.request({ type: 'command', game: first.id, seat: 0, prompt: 0, command: ROLL })).toBe('stale')
})

test('reactions reach everyone, up to a limit', async () => {
  const { owner, guest } = await table()
  const react = () => guest.request({ type: 'react', seat: 1, reaction: 'heart' })
  const answers = await Promise.all(Array.from({ length: LIMITS.reactionsPerTenSeconds + 1 }, react))
  expect(answers).toEqual([...Array(LIMITS.reactionsPerTenSeconds).fill('done'), 'tooFast'])
  expect(await owner.until(() => owner.last.reaction)).toMatchObject({ seat: 1, reaction: 'heart' })
})
