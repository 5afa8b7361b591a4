// How the host puts on a show, whichever it is. These tests use a plain one of their own, with known scores.
import { statSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { DEFAULT_TIMING as TIMING } from '../../../src/main/host/time/timing'
import { SHOWS } from '../../../src/shows/catalogue'
import { staged, writeSavedGame } from '../../support/late-game'
import { keyOf } from '../../support/simulated-host'
import { gathering, idAt, playUntil, simulatedHost, standIn } from './gathering'
import { atAShow, billOnly, eventsAt, openCurtain, OTHER_PAGE, Part, perform, scoresAt } from './on-stage'
import { exportFrom, importTo } from './saved-files'

const POINTS = { easy: 1, normal: 2, hard: 5 }
const STEP_MS = 2000

/** Three steps, each worth what is answered. Played well it gives 15, by a normal bot 6, and by an easy one 3. */
const plain = {
  name: 'plain',
  calm: false,
  fewestPlayers: 2,
  together: false,
  oneLook: true,
  revealMs: 500,
  answerSchema: z.int(),
  task: (random, earlier) => (earlier.length < 3 ? { luck: random() } : null),
  allowedMs: () => STEP_MS,
  playedMs: () => STEP_MS,
  result: ({ answer }) => answer ?? 0,
  score: (results) => results.reduce((sum, points) => sum + points, 0),
  botAnswer: (level) => POINTS[level],
}
const calm = { ...plain, name: 'calm', calm: true }

const opened = (options) => atAShow({ show: plain, ...options })
const pointsAt = (screen) => scoresAt(screen).map(({ score }) => score)

async function underWay(options) {
  const stage = await opened(options)
  await openCurtain(stage.host, stage.parts)
  for (const part of stage.parts) await part.begin()
  return stage
}

describe('the count', () => {
  test('is short once all are ready, longer while someone is not, and longest while someone tries the show', async () => {
    const { host, parts } = await opened({ pace: 'instant' })
    const counts = [parts[0].show.countMsLeft]
    for (const stance of ['trying', 'ready']) {
      await parts[0].take(stance)
      counts.push(parts[0].show.countMsLeft)
    }
    expect(counts).toEqual([TIMING.showCountMs, TIMING.showTryMs, TIMING.showCountMs])
    await parts[1].take('ready')
    host.time.pass(TIMING.showCountMs - 1)
    expect(await parts[0].begin()).toBe('stale')
    await parts[2].take('ready')
    expect(parts.map(({ view }) => view.status)).toEqual(['offered', 'offered', 'offered'])
    expect(await parts[2].take('trying')).toBe('stale')
  })

  test('runs out by itself, and whoever was not ready can still perform', async () => {
    const { host, owner, parts } = await opened({ pace: 'instant' })
    host.time.pass(TIMING.showCountMs)
    await perform(host, parts.slice(0, 2))
    expect(pointsAt(owner)).toEqual([15, 15, 3])
  })

  test('is told again to a connection that joins again', async () => {
    const { host, Ida, code } = await opened({ pace: 'instant' })
    await host.time.pass(5000)
    await Ida.join({ code })
    expect(Ida.last.show.show.countMsLeft).toBe(TIMING.showCountMs - 5000)
  })

  test('does not wait for someone who is out, who cannot then hold up the bot that plays for them', async () => {
    const { host, owner, parts } = await opened()
    await parts[2].take('out')
    await openCurtain(host, parts.slice(0, 2))
    expect(host.time.now()).toBeLessThan(TIMING.showCountMs)
    const pest = { act: () => parts[2].take('out') }
    await perform(host, [parts[0], parts[1], pest])
    expect(pointsAt(owner)).toEqual([15, 15, 3])
  })
})

describe('a step', () => {
  test('that is answered sooner than it can be played earns nothing', async () => {
    const { host, parts } = await underWay()
    host.time.pass(STEP_MS - 500)
    await parts[0].answer()
    host.time.pass(500)
    await parts[1].answer()
    expect(parts.map(({ view }) => view.results)).toEqual([[0], [5], []])
  })

  test('counts although the host was frozen while it was played', async () => {
    const { host, parts } = await underWay()
    host.time.freeze(30_000)
    await parts[1].answer()
    expect(parts[1].view.results).toEqual([5])
  })

  test('is not spoilt by a second tab', async () => {
    const { host, code, parts } = await underWay()
    expect(await new Part(await host.enter('Ida', { code })).begin(OTHER_PAGE)).toBe('noSecondTry')
    host.time.pass(STEP_MS)
    await parts[1].answer()
    expect(parts[1].view.results).toEqual([5])
  })

  test('passes its progress on, but only while it is played and not too often', async () => {
    const { host, owner, parts } = await underWay()
    for (let taps = 0; taps < 60; taps++) await parts[1].send('showProgress', { step: 0, progress: [taps] })
    const heard = owner.received.filter(({ type }) => type === 'showProgress')
    expect(heard[0]).toEqual({ type: 'showProgress', show: parts[1].show.id, seat: 1, step: 0, progress: [0] })
    expect(heard.length).toBeLessThan(60)
    host.time.pass(STEP_MS)
    await parts[1].answer()
    expect(await parts[1].send('showProgress', { step: 1, progress: [] })).toBe('stale')
  })
})

describe('people who are not there', () => {
  test('a stand-in performs as an easy bot, from the moment that it is asked for until it is sent away', async () => {
    const { host, owner, Ida, Bo, parts } = await opened()
    await standIn(Ida, 1)
    await standIn(Bo, 2)
    expect(parts[1].view).toMatchObject({ status: 'ready', byBot: true })
    await standIn(Ida, 1, false)
    expect(parts[1].view).toMatchObject({ status: 'unready', byBot: false })
    expect(await perform(host, parts)).toBeLessThan(TIMING.showCountMs)
    expect(pointsAt(owner)).toEqual([15, 15, 3])
  })

  test('one who leaves in the middle keeps their score, and is not waited for', async () => {
    const { host, owner, Bo, parts } = await underWay()
    await perform(host, parts, () => parts[2].view.results.length === 1)
    await Bo.must({ type: 'leave' })
    expect(await perform(host, parts.slice(0, 2))).toBeLessThan(TIMING.showBeginMs)
    expect(pointsAt(owner)).toEqual([15, 15, 5])
  })

  test('a lone person loses nothing to a line that dies silently and stays dead', async () => {
    const { host, owner, Ida, code, parts } = await underWay({ people: ['Ida'], bots: 2 })
    host.time.pass(4 * TIMING.heartbeatMs)
    Ida.drop()
    host.time.pass(600_000)
    const back = Object.assign(parts[0], { screen: await host.enter('Ida', { code }) })
    await perform(host, [back])
    expect(pointsAt(owner)).toEqual([15, 6, 6])
  })

  test('one who is taken out is out of the show', async () => {
    const { host, owner, Bo, parts } = await underWay()
    Bo.drop()
    await owner.must({ type: 'removePlayer', player: idAt(owner, 2) })
    await perform(host, parts.slice(0, 2))
    expect(pointsAt(owner)).toEqual([15, 15])
  })

  test('a seat that is handed over performs on from its new device, with no second try', async () => {
    const { host, owner, Bo, code, parts } = await underWay()
    Bo.drop()
    const spare = await host.enter('spare phone', { code })
    await spare.must({ type: 'claimSeat', player: idAt(owner, 2) })
    await owner.must({ type: 'answerClaim', claim: owner.room.claims[0].id, grant: true })
    const heir = new Part(spare)
    expect(await heir.begin(OTHER_PAGE)).toBe('noSecondTry')
    await perform(host, [parts[0], parts[1], heir])
    expect(pointsAt(owner)).toEqual([15, 15, 10])
  })
})

describe('an interruption', () => {
  const ONE_STEP_IN = (parts) => () => parts.every(({ view }) => view.results.length === 1)

  test('by a pause begins the show anew, with another challenge', async () => {
    const { host, owner, parts } = await underWay()
    const [{ id }, { task }] = [parts[0].show, parts[0].step]
    await perform(host, parts, ONE_STEP_IN(parts))
    await owner.must({ type: 'configure', paused: true })
    expect(await parts[1].begin()).toBe('stale')
    host.time.pass(600_000)
    await owner.must({ type: 'configure', paused: false })
    expect(parts[0].show.id).not.toBe(id)
    expect(parts[0].view).toMatchObject({ status: 'unready', results: [] })
    await openCurtain(host, parts)
    await parts[0].begin()
    expect(parts[0].step.task).not.toEqual(task)
    await perform(host, parts)
    expect([eventsAt(owner, 'showJudged').length, ...pointsAt(owner)]).toEqual([1, 15, 15, 15])
  })

  test('by a crash begins it anew once all are back, and a crash after it pays nothing again', async () => {
    const { host, owner, room, code, parts } = await underWay({ rules: { roundLimit: 6 } })
    const before = owner.update.state.players.map(({ pops }) => pops)
    await perform(host, parts, ONE_STEP_IN(parts))
    const crash = async () => {
      await host.restart()
      const screens = [await host.resume(room), await host.enter('Ida', { code })]
      host.time.pass(600_000)
      return [...screens, await host.enter('Bo', { code })].map((screen) => new Part(screen))
    }
    const again = await crash()
    expect(again[2].show).toMatchObject({ name: 'plain', performers: Array(3).fill({ status: 'unready', score: 0 }) })
    await perform(host, again)
    const [{ screen }] = await crash()
    expect(screen.update.state).toMatchObject({ round: 4, players: before.map((pops) => ({ pops: pops + 100 })) })
    expect(screen.last.show).toBeUndefined()
  })

  test('by a vote to stop calls it off unpaid', async () => {
    const { host, owner, parts } = await underWay()
    for (const { screen, seat } of parts)
      await screen.must({ type: 'voteStop', game: owner.game.id, seat, agree: true })
    host.time.pass(STEP_MS)
    expect(await parts[0].answer()).toBe('stale')
    expect(owner.update.events).toMatchObject([{ type: 'gameEnded', reason: 'agreed' }])
  })

  test('by the time limit lets it go on, and makes the next round the last', async () => {
    const { host, owner, parts } = await underWay({ rules: { roundLimit: null, timeLimit: 0.1 }, pace: 'instant' })
    const { id } = parts[0].show
    await perform(host, parts, ONE_STEP_IN(parts))
    host.time.pass(STEP_MS + 500)
    await perform(host, parts)
    expect([parts[0].show.id, ...pointsAt(owner)]).toEqual([id, 15, 15, 15])
    expect(owner.update.state).toMatchObject({ round: 4, lastRound: true, outcome: null })
  })

  test('by the last person giving up lets the bots finish, with every show judged', async () => {
    const { host, owner } = await underWay({ people: ['owner'], bots: 2, rules: { roundLimit: 10 } })
    await owner.play(0, { type: 'resign' })
    host.time.pass(100)
    await owner.must({ type: 'history', game: owner.game.id, from: 0 })
    const judged = owner.last.history.moves.flat().filter(({ type }) => type === 'showJudged')
    expect(judged.map(({ occasion, scores }) => [occasion, ...scores.map(({ score }) => score)].join())).toEqual([
      ...Array(3).fill('round,6,6'),
      'final,6,6',
    ])
  })
})

describe('a fan war', () => {
  async function atAFanWar(settings = {}) {
    billOnly({ ...plain, name: 'for-three', fewestPlayers: 3 }, plain)
    const host = await simulatedHost()
    const until = staged({ players: [{ hand: ['fanWar'] }], turn: { hasRolled: false, rollDue: true } })
    const seats = ['owner', keyOf('Ida'), keyOf('Bo')]
    const { room } = writeSavedGame(host.dataDir, { seats, rules: { backstage: true }, until })
    const screens = [await host.resume(room), await host.enter('Ida', { room }), await host.enter('Bo', { room })]
    await screens[0].must({ type: 'configure', ...settings })
    await screens[0].play(0, { type: 'play', card: 'fanWar', to: 1 })
    return { host, owner: screens[0], Ida: screens[1], Bo: screens[2], parts: screens.map((each) => new Part(each)) }
  }

  test('is for its two, outlasts a lost phone and the turn timer, and then the turn has its time anew', async () => {
    const { host, owner, Ida, parts } = await atAFanWar({ turnSeconds: 5 })
    expect(await parts[2].take('ready')).toBe('notPlaying')
    expect(owner.update.clock.turnMsLeft).toBeNull()
    Ida.drop()
    await perform(host, [parts[0]])
    expect(owner.update.events).toMatchObject([{ name: 'plain' }, { type: 'fanWarPaid', seat: 1, to: 0, pops: 150 }])
    expect(owner.update).toMatchObject({ waitingOn: [0], clock: { turnMsLeft: 5000 } })
  })

  test('is called off when the rival gives up, and not when someone else does', async () => {
    const { owner, Bo, parts } = await atAFanWar()
    await Bo.play(2, { type: 'resign' })
    expect(await parts[0].take('ready')).toBe('done')
    const other = await atAFanWar()
    await other.Ida.play(1, { type: 'resign' })
    expect(await other.parts[0].take('ready')).toBe('stale')
    expect([owner, other.owner].map(({ update }) => update.state.show?.seats)).toEqual([[0, 1], undefined])
  })
})

describe('the running order', () => {
  async function showsOfBots(settings) {
    const rules = { shows: true, backstage: true, roundLimit: 40 }
    const { host, owner } = await gathering({ people: [], bots: 3, rules, pace: 'instant', ...settings })
    await playUntil(host, ({ update }) => update.state.outcome)
    const named = (name) => SHOWS.find((show) => show.name === name)
    return eventsAt(owner, 'showJudged').map(({ name, scores }) => ({ show: named(name), players: scores.length }))
  }

  test('repeats no show until all others that fit have been used', async () => {
    const played = await showsOfBots()
    expect(played.length).toBeGreaterThan(2 * SHOWS.length)
    for (const [index, { show, players }] of played.entries()) {
      const earlier = played.slice(0, index).map((each) => each.show)
      const fitting = SHOWS.filter(({ fewestPlayers }) => fewestPlayers <= players)
      expect(fitting).toContain(show)
      if (earlier.includes(show))
        expect(earlier.slice(earlier.lastIndexOf(show))).toEqual(expect.arrayContaining(fitting))
    }
  })

  test('has only calm shows if the room asks for that', async () => {
    const played = await showsOfBots({ calmShows: true })
    expect(new Set(played.map(({ show }) => show))).toEqual(new Set(SHOWS.filter((show) => show.calm)))
  })

  test('turns calm at once, and stays so through a crash and on another computer', async () => {
    const { host, owner, room, parts } = await opened()
    billOnly(plain, calm)
    await owner.must({ type: 'configure', calmShows: true })
    expect(parts[1].show.name).toBe('calm')
    await host.restart()
    const back = await host.resume(room)
    const elsewhere = await simulatedHost()
    const importer = await elsewhere.connect('owner')
    await importTo(importer, await exportFrom(back, back.last.saves.saves[0].file))
    await importer.must({ type: 'resumeGame', file: importer.last.imported.file })
    for (const { room, last } of [back, importer]) expect([room.calmShows, last.show.show.name]).toEqual([true, 'calm'])
  })
})

describe('a watcher', () => {
  const watch = async (host, device, code) => {
    const screen = await host.enter(device, { code })
    await screen.must({ type: 'followCrowd' })
    return new Part(screen)
  }

  test('plays along, also from a late start, for two points a player matched and no pops', async () => {
    const { host, owner, code, parts } = await opened()
    const [early, late, idle] = [
      await watch(host, 'A', code),
      await watch(host, 'B', code),
      await watch(host, 'C', code),
    ]
    expect(await new Part(owner, null).take('ready')).toBe('notPlaying')
    for (const watcher of [early, idle]) await watcher.take('ready')
    await openCurtain(host, parts)
    await late.take('ready')
    await late.begin()
    await late.answer()
    await perform(host, [parts[0], parts[1], early, late])
    expect([early.view.score, late.view.score, ...pointsAt(owner)]).toEqual([15, 10, 15, 15, 3])
    expect(idle.screen.last.crowd.guessers.map(({ points }) => points)).toEqual([6, 2])
    expect(eventsAt(owner, 'prizePaid').map(({ pops }) => pops)).toEqual([300, 300])
  })

  test('is heard by nobody else, a player at most once by each, and neither writes a file', async () => {
    const { host, owner, code, parts } = await opened()
    const watcher = await watch(host, 'Liv', code)
    const files = () => readdirSync(host.dataDir, { recursive: true }).map((file) => statSync(join(host.dataDir, file)))
    const written = () => files().map(({ ino, size, mtimeMs }) => [ino, size, mtimeMs])
    const heardOf = async (act) => {
      const [count, before] = [owner.received.length, written()]
      expect([await act(), written()]).toEqual(['done', before])
      return owner.received.slice(count).map(({ type }) => type)
    }
    expect(await heardOf(() => watcher.take('ready'))).toEqual([])
    expect(await heardOf(() => parts[1].take('ready'))).toEqual(['show'])
    expect(await heardOf(() => parts[1].take('ready'))).toEqual([])
    await openCurtain(host, parts)
    for (const act of ['begin', 'answer']) {
      expect(await heardOf(() => watcher[act]())).toEqual([])
      expect(await heardOf(() => parts[1][act]())).toEqual(['show'])
    }
  })
})
