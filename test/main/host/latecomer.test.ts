import fs from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { STAGES } from '../../../src/engine/career/stages'
import { proveGame } from '../../../src/engine/dice/proof'
import { PRESETS } from '../../../src/engine/house-rules'
import { readRecord } from '../../../src/engine/record/read-record'
import { writeRecord } from '../../../src/engine/record/record'
import { playersAt, playersCredited } from '../../../src/engine/record/takeover'
import { writeSavedGame } from '../../support/late-game'
import { runCli } from '../../support/run-cli'
import { gathering, idAt, playUntil, simulatedHost } from './gathering'
import { hallOf, rematch, scoresIn, tonightAt, win } from './league/evenings'
import { exportFrom, gameIn, importTo } from './saved-files'

const ask = (screen, seat, name = screen.device) =>
  screen.request({ type: 'claimSeat', player: idAt(screen, seat), name })
const answer = (screen, grant = true, index = 0) =>
  screen.request({ type: 'answerClaim', claim: screen.room.claims[index].id, grant })
const playTo = (host, moves) => playUntil(host, ({ update }) => update.moves >= moves)

/** The owner and Ida play against a bot in seat 2, and Liv has come to watch. */
async function withLatecomer(options) {
  const room = await gathering({ bots: 1, ...options })
  return { ...room, Liv: await room.host.enter('Liv', { code: room.code }) }
}

async function takeOver({ owner, Liv }, seat = 2) {
  expect([await ask(Liv, seat), await answer(owner)]).toEqual(['done', 'done'])
}

async function continued(game) {
  const host = await simulatedHost()
  const saved = writeSavedGame(host.dataDir, { seats: ['owner', 'normal', 'normal'], ...game })
  const owner = await host.resume(saved.room)
  return { host, owner, saved, Liv: await host.enter('Liv', { room: saved.room }) }
}

describe('asking', () => {
  test('the seat changes hands only when it is allowed, and everyone is told at which move', async () => {
    const { host, owner, Ida, Liv } = await withLatecomer()
    await playTo(host, 8)
    const [bot, move] = [owner.game.players[2], owner.update.moves]
    await ask(Liv, 2)
    await answer(owner, false)
    expect(Liv.seats).toEqual([])
    await ask(Liv, 2, '  Liv\n')
    expect([owner.room.claims[0].name, Ida.room.claims]).toEqual(['Liv', []])
    await answer(owner)
    expect(Liv.seats).toEqual([2])
    const tookOver = { move, name: bot.name, bot: 'normal' }
    for (const { game } of [owner, Ida, Liv]) {
      expect(game.players[2]).toEqual({ id: idAt(Liv, 2), name: 'Liv', token: bot.token, bot: null, tookOver })
    }
  })

  test('an empty or long name is refused, a taken one is numbered, and a changed one is asked anew', async () => {
    const { owner, Ida, Liv } = await withLatecomer()
    expect([await ask(Liv, 2, ' '), await ask(Liv, 2, 'x'.repeat(21))]).toEqual(['nameEmpty', 'nameTooLong'])
    expect(await ask(Ida, 2, 'Twin')).toBe('notNow')
    expect(await Liv.request({ type: 'claimSeat', player: idAt(Liv, 2) })).toBe('seatNotAway')
    await ask(Liv, 2)
    const seen = owner.room.claims[0].id
    await ask(Liv, 2, 'IDA')
    expect(await owner.request({ type: 'answerClaim', claim: seen, grant: true })).toBe('seatNotAway')
    await answer(owner)
    expect(owner.room.players[2].name).toBe('IDA 2')
  })

  test('of two who ask for one seat, the other’s request lapses', async () => {
    const { host, owner, code, Liv } = await withLatecomer()
    const Bo = await host.enter('Bo', { code })
    await ask(Liv, 2)
    await ask(Bo, 2)
    await answer(owner, true, 1)
    expect([Bo.seats, Liv.seats, Liv.room.claims, owner.room.claims]).toEqual([[2], [], [], []])
  })

  test('the remote sees and answers a request for a bot’s seat, and no other', async () => {
    const { host, owner, code, Ida, Bo, Liv } = await withLatecomer({ people: ['owner', 'Ida', 'Bo'] })
    Bo.drop()
    await (await host.enter('Kim', { code })).must({ type: 'claimSeat', player: idAt(owner, 2) })
    await ask(Liv, 3)
    const [forPerson, forBot] = owner.room.claims.map(({ id }) => ({ type: 'answerClaim', claim: id, grant: true }))
    expect([await Ida.request(forBot), await Liv.request(forBot)]).toEqual(['notOwner', 'notOwner'])
    await owner.must({ type: 'lendRemote', player: idAt(owner, 1) })
    expect(Ida.room.claims.map(({ name }) => name)).toEqual(['Liv'])
    expect([await Ida.request(forPerson), await Ida.request(forBot), Liv.seats]).toEqual(['notOwner', 'done', [3]])
  })

  test('no seat is to be had in the lobby, of a bot that is out, or after the end', async () => {
    expect(await ask((await withLatecomer({ start: false })).Liv, 2)).toBe('notNow')
    const { owner, Liv } = await continued({
      seats: ['normal', 'owner', 'normal'],
      rules: { startingPops: 300 },
      until: ({ players, outcome }) => players[0].bankrupt && !outcome,
    })
    expect([await ask(Liv, 0), await ask(Liv, 2)]).toEqual(['noSuchPlayer', 'done'])
    await owner.must({ type: 'voteStop', game: owner.game.id, seat: 1, agree: true })
    expect([owner.room.claims, await ask(Liv, 2)]).toEqual([[], 'gameOver'])
  })

  test('a solo game can be opened to a friend, but not a stage of the career', async () => {
    const { host, owner } = await gathering({ access: 'solo', people: ['owner'], bots: 1 })
    await owner.must({ type: 'configure', access: 'private' })
    const Liv = await host.enter('Liv', { code: owner.room.invite.code })
    await takeOver({ owner, Liv }, 1)
    expect(Liv.seats).toEqual([1])

    await owner.must({ type: 'createRoom', access: 'solo' })
    await owner.must({ type: 'playStage', stage: STAGES[0].id, name: 'Freja', token: 'star' })
    await host.settleDice()
    expect(await owner.request({ type: 'configure', access: 'open' })).toBe('notNow')
    expect(await ask(owner, 1)).toBe('notNow')
  })
})

describe('in the middle of things', () => {
  test.each([
    ['turn', ({ turn, auction }) => turn.seat === 1 && !turn.hasRolled && !auction],
    ['debt', ({ debt }) => debt?.seat === 1],
    ['answer to a trade', ({ trades }) => trades?.some(({ to }) => to === 1)],
  ])('the bot’s %s is left to the person', async (_, until) => {
    const table = await continued({ rules: PRESETS.mogul, until })
    const { host, Liv, saved } = table
    await takeOver(table, 1)
    host.time.pass(30_000)
    const moves = gameIn(host.savePaths()[0]).moves.slice(saved.moves)
    expect(moves.filter(({ by }) => by.seat === 1)).toEqual([])
    expect(await Liv.play(1, Liv.update.actions[1][0])).toBe('done')
  })

  test('a bidder gets the whole time to bid', async () => {
    const table = await continued({ rules: PRESETS.mogul, until: ({ auction }) => auction })
    const { host, Liv } = table
    const whole = Liv.update.clock.turnMsLeft
    host.time.pass(500)
    await takeOver(table, 1)
    expect(Liv.update.clock.turnMsLeft).toBeGreaterThan(whole - 500)
    expect(await Liv.play(1, { type: 'pass' })).toBe('done')
  })

  test('a show that has not begun waits for the person', async () => {
    const table = await withLatecomer({ rules: { shows: true, roundLimit: 1 } })
    await playUntil(table.host, ({ update }) => update.state.show)
    await takeOver(table)
    expect(table.Liv.last.show.show.performers[2]).toMatchObject({ seat: 2, byBot: false, status: 'unready' })
  })

  test('a game of bots alone waits for its new person', async () => {
    const table = await withLatecomer({ people: ['owner'], bots: 2 })
    const { host, owner } = table
    await owner.must({ type: 'watchBots', on: true })
    await owner.play(0, { type: 'resign' })
    await owner.must({ type: 'watchBots', on: false })
    await takeOver(table)
    host.time.pass(120_000)
    expect([owner.room.botsAlone, owner.update.waitingOn]).toEqual([null, [2]])
  })

  test('a watcher’s guesses go with them', async () => {
    const table = await withLatecomer()
    const { owner, Liv } = table
    await Liv.must({ type: 'guess', game: Liv.game.id, roll: 0, guess: 'low' })
    await owner.play(0, { type: 'roll' })
    await takeOver(table)
    await Liv.must({ type: 'followCrowd' })
    expect(Liv.last.crowd.guessers).toMatchObject([{ name: 'Liv', seat: 2, guesses: 1 }])
  })
})

describe('afterwards', () => {
  test('it holds through a crash, also one that came before the room’s file was written', async () => {
    const table = await withLatecomer()
    const { host, room, owner } = table
    const path = join(host.dataDir, 'rooms', `${room}.json`)
    const earlier = fs.readFileSync(path)
    await takeOver(table)
    for (const isBehind of [false, true]) {
      await host.restart()
      if (isBehind) fs.writeFileSync(path, earlier)
      expect((await host.resume(room)).game).toEqual(owner.game)
      expect((await host.enter('Liv', { room })).seats).toEqual([2])
    }
    expect(host.savePaths()).toHaveLength(1)
  })

  test('an import has it, and a copy in which the bot still sits is kept beside it', async () => {
    const table = await withLatecomer()
    const exported = () => exportFrom(table.owner, basename(table.host.savePaths()[0]))
    const other = await (await simulatedHost()).connect('owner')
    await importTo(other, await exported())
    await takeOver(table)
    expect(await importTo(other, await exported())).toBe('forked')
    await other.must({ type: 'resumeGame', file: other.last.imported.file })
    expect(other.game).toEqual(table.owner.game)
    expect(other.room.players[2]).toMatchObject({ name: 'Liv', bot: null, awaited: true })
  })

  test('the record has the bot before and the person after, and verifies', async () => {
    const table = await withLatecomer({ rules: { roundLimit: 4 } })
    const { host, Liv } = table
    await playTo(host, 10)
    await takeOver(table)
    await playUntil(host, ({ update }) => update.state.outcome)
    await Liv.must({ type: 'history', game: Liv.game.id, from: 0 })
    const text = writeRecord({ ...Liv.game, seed: Liv.update.seed, moves: Liv.last.history.moves })
    const { record } = readRecord(text)
    expect([9, 10].map((move) => playersAt(record.players, move)[2].bot)).toEqual(['normal', null])
    expect(proveGame(record).ok).toBe(true)
    const path = join(host.dataDir, 'record.json')
    fs.writeFileSync(path, text)
    expect(runCli('verify', path).stdout).toContain('Seat 2 passed from a bot to a person at move 10.')
  })

  test('half of the moves is enough', () => {
    const players = [{ name: 'Liv', bot: null, tookOver: { move: 5, name: 'Tofuu', bot: 'easy' } }]
    expect([9, 10].map((moves) => playersCredited(players, moves)[0].name)).toEqual(['Tofuu', 'Liv'])
  })

  test.each([
    [0, ['Liv 1/1'], 1],
    [10, [], 0],
  ])('a win after a takeover at move %i gives the league %j, and the rematch is theirs', async (move, fame, wins) => {
    const table = await withLatecomer()
    const { host, owner, Liv } = table
    await playTo(host, move)
    await takeOver(table)
    await win(host, 'Liv')
    expect((await tonightAt(Liv)).Liv).toBe(wins)
    expect(Liv.last.league.fans[2].card === null).toBe(wins === 0)
    expect(scoresIn(await hallOf(host)).filter((score) => score.startsWith('Liv'))).toEqual(fame)
    await rematch(host, owner)
    expect(Liv.game.players[1]).toEqual({ id: idAt(Liv, 1), name: 'Liv', token: 'star', bot: null })
    await win(host, 'Liv')
    expect((await tonightAt(Liv)).Liv).toBe(wins + 1)
  })

  test('the bot’s wins tonight are not the person’s, and an album shows only once the name is allowed', async () => {
    const table = await withLatecomer()
    const { host, owner, Ida, Liv } = table
    await win(host, owner.room.players[2].name)
    await Ida.must({ type: 'leave' })
    await rematch(host, owner)
    await ask(Liv, 0, 'Ida')
    await Liv.must({ type: 'showLeague' })
    expect(Liv.last.league.fans[0]).toMatchObject({ winsTonight: 1, album: [] })
    await answer(owner)
    await Liv.must({ type: 'showLeague' })
    expect(Liv.last.league.fans[0]).toMatchObject({ winsTonight: 0, album: [{ copies: 1 }] })
  })
})
