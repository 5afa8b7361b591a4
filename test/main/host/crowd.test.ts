import fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { GUESS_POINTS, GUESSES } from '../../../src/protocol/crowd'
import { LIMITS } from '../../../src/protocol/limits'
import { writeSavedGame } from '../../support/late-game'
import { keyOf } from '../../support/simulated-host'
import { gathering, playUntil, simulatedHost } from './gathering'

const FOLLOW = { type: 'followCrowd' }
const WAVE = { type: 'wave' }
const rightFor = (sum) => (sum < 7 ? 'low' : sum > 7 ? 'high' : 'seven')
const heard = (screen, type) => screen.received.filter((message) => message.type === type)
const roomFile = (host, room) => fs.readFileSync(join(host.dataDir, 'rooms', `${room}.json`), 'utf8')
const scoresAt = (screen) => screen.last.crowd.guessers.map((guesser) => ({ ...guesser, last: undefined }))

const guess = (screen, choice, roll = screen.update.state.rolls) =>
  screen.request({ type: 'guess', game: screen.game.id, roll, guess: choice })

async function follower(host, name, room) {
  const screen = await host.enter(name, { room })
  await screen.must(FOLLOW)
  return screen
}

/** Returns the sum. */
async function nextRoll(host, screen) {
  const { rolls } = screen.update.state
  await playUntil(host, () => screen.update.state.rolls > rolls)
  return screen.update.state.dice[0] + screen.update.state.dice[1]
}

/** Rate limits go by the real clock. Returns a way to move it. */
function holdRealTime() {
  let now = performance.now()
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now)
  onTestFinished(() => spy.mockRestore())
  return (ms) => (now += ms)
}

describe('a TV', () => {
  test('is known to every screen, and only one plays the sounds', async () => {
    const { host, owner, Ida, room } = await gathering()
    const [first, second] = [await host.enter('owner', { room }), await host.enter('telly', { room })]
    const told = () => [owner, Ida, first, second].map((screen) => screen.room.tv)
    expect(told()).toEqual(['none', 'none', 'none', 'none'])
    await first.must({ type: 'tv', on: true })
    expect(told()).toEqual(['silent', 'silent', 'silent', 'silent'])
    await first.must({ type: 'tv', on: true, sounds: true })
    expect(told()).toEqual(['elsewhere', 'elsewhere', 'here', 'elsewhere'])
    await second.must({ type: 'tv', on: true, sounds: true })
    expect(told()).toEqual(['elsewhere', 'elsewhere', 'elsewhere', 'here'])
    second.drop()
    expect(first.room.tv).toBe('here')
    await first.must({ type: 'tv', on: false, sounds: true })
    expect(Ida.room.tv).toBe('none')
  })

  test('is no guest who is still choosing a name', async () => {
    const { host, owner, room } = await gathering({ start: false })
    const telly = await host.enter('telly', { room })
    expect(owner.room.stillChoosing).toBe(1)
    await telly.must({ type: 'tv', on: true })
    expect(owner.room.stillChoosing).toBe(0)
  })
})

describe('a wave', () => {
  test('comes from players, those who are out and watchers, and goes only to those who follow', async () => {
    const { host, owner, Ida, room } = await gathering({ bots: 1 })
    const watcher = await follower(host, 'watcher', room)
    const aloof = await host.enter('aloof', { room })
    await Ida.play(1, { type: 'resign' })
    for (const screen of [owner, Ida, watcher]) await screen.must(WAVE)
    expect(heard(watcher, 'waved').map(({ fan }) => [fan.name, fan.token, fan.seat])).toEqual([
      ['owner', 'lightstick', 0],
      ['Ida', 'microphone', 1],
      ['Mandu', 'fingerHeart', null],
    ])
    expect(watcher.last.crowd.you).toEqual(watcher.last.waved.fan)
    expect([...heard(aloof, 'waved'), ...heard(aloof, 'crowd')]).toEqual([])
  })

  test('too many is dropped and not refused, and costs nobody else theirs', async () => {
    const passRealTime = holdRealTime()
    const { owner, Ida } = await gathering()
    await owner.must(FOLLOW)
    for (let tap = 0; tap < 50; tap++) await Ida.must(WAVE)
    await owner.must(WAVE)
    expect(heard(owner, 'waved')).toHaveLength(LIMITS.wavesPerSecond + 1)
    passRealTime(1000)
    await Ida.must(WAVE)
    expect(owner.last.waved.fan.name).toBe('Ida')
  })
})

describe('a watcher', () => {
  test('may choose a name, which is checked like a player’s', async () => {
    const { host, Ida, room } = await gathering()
    const watcher = await follower(host, 'watcher', room)
    const name = (screen, name) => screen.request({ type: 'nameFan', name })
    expect(watcher.last.crowd.you).toBeNull()
    const refusals = [await name(watcher, ' '), await name(watcher, 'x'.repeat(21)), await name(Ida, 'Sol')]
    expect(refusals).toEqual(['nameEmpty', 'nameTooLong', 'notNow'])
    await name(watcher, ' ida\u202e')
    expect(watcher.last.crowd.you.name).toBe('ida 2')
  })

  test('is forgotten past the limit only if gone, and no two share a name', async () => {
    const { host, room } = await gathering()
    const stayer = await follower(host, 'stayer', room)
    await stayer.must(WAVE)
    for (let count = 0; count < LIMITS.watchersRemembered + 5; count++) {
      const passer = await host.enter(`passer ${count}`, { room })
      await passer.must(WAVE)
      passer.drop()
    }
    host.time.pass(DEFAULT_TIMING.keepScoresMs)
    const { watchers } = JSON.parse(roomFile(host, room)).crowd
    expect(new Set(watchers.map(({ name }) => name)).size).toBe(LIMITS.watchersRemembered)
    expect(watchers[0].id).toBe(stayer.last.crowd.you.id)
  })
})

describe('a guess', () => {
  test('is worth the same whichever it is, over all 36 rolls', () => {
    const sums = Array.from({ length: 36 }, (_, roll) => (roll % 6) + Math.floor(roll / 6) + 2)
    const worth = (choice) => sums.filter((sum) => rightFor(sum) === choice).length * GUESS_POINTS[choice]
    expect(GUESSES.map(worth)).toEqual([30, 30, 30])
  })

  test('is forgotten with its watcher, so passers-by cannot fill the room’s file', async () => {
    const { host, room } = await gathering()
    for (let count = 0; count < LIMITS.watchersRemembered + 5; count++) {
      const passer = await host.enter(`passer ${count}`, { room })
      await guess(passer, 'low')
      passer.drop()
    }
    host.time.pass(DEFAULT_TIMING.keepScoresMs)
    const { watchers, scores } = JSON.parse(roomFile(host, room)).crowd
    expect(scores.map(({ id }) => id)).toEqual(watchers.map(({ id }) => id))
  })

  test('is scored once, by the roll that it names, and the best come first', async () => {
    const passRealTime = holdRealTime()
    const { host, owner, room } = await gathering({ bots: 2 })
    const fans = []
    for (const choice of GUESSES) {
      fans.push({ choice, screen: await follower(host, choice, room), points: 0, right: 0, guesses: 0, streak: 0 })
    }
    for (let roll = 0; roll < 40; roll++) {
      passRealTime(1000)
      const sitsOut = roll % 4 === 2
      for (const { screen, choice } of sitsOut ? [] : fans) {
        await guess(screen, 'seven')
        await guess(screen, choice)
      }
      const sum = await nextRoll(host, owner)
      for (const fan of sitsOut ? [] : fans) {
        const { choice, screen } = fan
        const isRight = rightFor(sum) === choice
        const won = isRight ? GUESS_POINTS[choice] : 0
        const score = {
          points: fan.points + won,
          right: fan.right + Number(isRight),
          guesses: fan.guesses + 1,
          streak: isRight ? fan.streak + 1 : 0,
        }
        Object.assign(fan, score)
        const { you, guessers, rolls } = screen.last.crowd
        expect(rolls).toBe(roll + 1)
        const last = { roll, guess: choice, sum, points: won }
        expect(guessers.find(({ id }) => id === you.id)).toEqual({ ...you, ...score, guess: null, last })
      }
    }
    const points = fans.map((fan) => fan.points).sort((a, b) => b - a)
    expect(fans[0].screen.last.crowd.guessers.map((guesser) => guesser.points)).toEqual(points)
  })

  test('is refused for a roll that is made, a later one, another game and a finished one', async () => {
    const { host, owner, Ida } = await gathering()
    await nextRoll(host, owner)
    const otherGame = await Ida.request({ type: 'guess', game: '0'.repeat(16), roll: 1, guess: 'low' })
    expect([await guess(Ida, 'low', 0), await guess(Ida, 'low', 2), otherGame]).toEqual(['stale', 'stale', 'stale'])
    await Ida.must(FOLLOW)
    await guess(Ida, 'low')
    await Ida.play(1, { type: 'resign' })
    expect(Ida.last.crowd.guessers).toMatchObject([{ guess: null, guesses: 0 }])
    expect(await guess(Ida, 'low')).toBe('gameOver')
  })

  test('that is changed too fast is refused, and the one before stands', async () => {
    holdRealTime()
    const { Ida } = await gathering()
    await Ida.must(FOLLOW)
    for (let tap = 0; tap < LIMITS.guessesPerSecond; tap++) expect(await guess(Ida, 'low')).toBe('done')
    expect(await guess(Ida, 'high')).toBe('tooFast')
    expect(Ida.last.crowd.guessers[0].guess).toBe('low')
  })

  test('shows on the TV at once, and writes no file; a move without one tells the crowd nothing', async () => {
    const { host, owner, Ida, room } = await gathering()
    const telly = await follower(host, 'telly', room)
    await telly.must({ type: 'tv', on: true })
    await owner.must(FOLLOW)
    await nextRoll(host, owner)
    const before = roomFile(host, room)
    await guess(Ida, 'high')
    expect(telly.last.crowd.guessers).toMatchObject([{ name: 'Ida', guess: 'high' }])
    expect(heard(owner, 'crowd')).toHaveLength(1)
    await nextRoll(host, owner)
    await nextRoll(host, owner)
    expect(heard(owner, 'crowd')).toHaveLength(2)
    expect(roomFile(host, room)).toBe(before)
  })
})

describe('the scores', () => {
  async function guessedAt() {
    const party = await gathering()
    const { host, owner, Ida, room } = party
    const watcher = await follower(host, 'watcher', room)
    await guess(Ida, 'low')
    await guess(watcher, 'high')
    await nextRoll(host, owner)
    expect(scoresAt(watcher)).toMatchObject([{ guesses: 1 }, { guesses: 1 }])
    return { ...party, watcher }
  }

  test.each([
    ['a restart', false, 0],
    ['a crash', true, DEFAULT_TIMING.keepScoresMs],
  ])('outlast %s, with a watcher’s name', async (_, crash, ms) => {
    const { host, watcher, room } = await guessedAt()
    host.time.pass(ms)
    await host.restart({ crash })
    await host.resume(room)
    const back = await follower(host, 'watcher', room)
    expect([back.last.crowd.you, scoresAt(back)]).toEqual([watcher.last.crowd.you, scoresAt(watcher)])
  })

  test('follow a seat to a new phone', async () => {
    const { host, owner, Ida, room } = await guessedAt()
    Ida.drop()
    const phone = await host.enter('new phone', { room })
    await phone.must({ type: 'claimSeat', player: owner.room.players[1].id })
    await owner.must({ type: 'answerClaim', claim: owner.room.claims[0].id, grant: true })
    await phone.must(FOLLOW)
    const { you, guessers } = phone.last.crowd
    expect(guessers.find(({ id }) => id === you.id)).toMatchObject({ name: 'Ida', guesses: 1 })
  })

  test('stay for the finale, and start anew with the next game', async () => {
    const { host, owner, watcher } = await guessedAt()
    await owner.play(0, { type: 'resign' })
    await watcher.must(FOLLOW)
    expect(scoresAt(watcher)).toHaveLength(2)
    await owner.must({ type: 'rematch' })
    await host.settleDice()
    await watcher.must(FOLLOW)
    expect(watcher.last.crowd).toMatchObject({ game: watcher.game.id, you: { name: 'Mandu' }, guessers: [] })
  })

  test.each([
    [
      'open from the frozen sample, with the remote',
      1,
      ['Ida', 'Mandu'].map((name) => ({ name, points: 4, right: 2, guesses: 5 })),
    ],
    ['of a later version cost the room nothing else', 2, []],
  ])('%s', async (_, version, guessers) => {
    const host = await simulatedHost()
    const { file, room } = writeSavedGame(host.dataDir, {
      seats: ['owner', keyOf('Ida')],
      names: ['Freja', 'Ida'],
      until: () => true,
    })
    const frozen = JSON.parse(fs.readFileSync(new URL('frozen/room-v1-crowd-v1.json', import.meta.url), 'utf8'))
    fs.mkdirSync(join(host.dataDir, 'rooms'), { recursive: true })
    fs.writeFileSync(
      join(host.dataDir, 'rooms', `${room}.json`),
      JSON.stringify({ ...frozen, crowd: { ...frozen.crowd, version } }),
    )
    await (await host.connect('owner')).must({ type: 'resumeGame', file })
    const Ida = await follower(host, 'Ida', room)
    expect(Ida.last.crowd.guessers).toMatchObject(guessers)
    expect(Ida.room.remote.mine).toBe(true)
  })
})

test('a game with a busy crowd is move for move, and in its save byte for byte, the game without', async () => {
  const passRealTime = holdRealTime()
  async function play(cheer) {
    const host = await simulatedHost()
    const { room } = writeSavedGame(host.dataDir, { seats: ['owner', keyOf('Ida'), 'normal'], until: () => true })
    const owner = await host.resume(room)
    const fans = [owner, await host.enter('Ida', { room }), await host.enter('watcher', { room })]
    for (let roll = 0; roll < 60; roll++) {
      passRealTime(1000)
      for (const [index, fan] of fans.entries()) await cheer(fan, GUESSES[index])
      await nextRoll(host, owner)
    }
    return { updates: heard(owner, 'update'), game: owner.game, save: fs.readFileSync(host.savePaths()[0], 'utf8') }
  }
  const busy = await play(async (fan, choice) => {
    for (const message of [FOLLOW, WAVE, { type: 'tv', on: true }]) await fan.must(message)
    expect(await guess(fan, choice)).toBe('done')
  })
  expect(busy).toEqual(await play(() => {}))
  expect(JSON.parse(busy.save.split('\n')[0]).entry.version).toBe(4)
})

describe('in a full room', () => {
  /** Every watcher has guessed, and says that it is a TV. */
  async function roomOf(watchers) {
    const { host, owner, room } = await gathering({ people: ['owner'], bots: 1 })
    const fans = []
    for (let number = 0; number < watchers; number++) {
      const fan = await follower(host, `fan ${number}`, room)
      await guess(fan, 'low')
      fans.push(fan)
    }
    for (const fan of fans) await fan.must({ type: 'tv', on: true })
    return { host, owner, fans }
  }

  async function bytesSent({ host }, act) {
    for (const screen of host.screens) screen.received.length = 0
    await act()
    return JSON.stringify([...host.screens].flatMap(({ received }) => received)).length
  }

  test('twice the watchers cost no request much more than twice the bytes', async () => {
    const requests = {
      nameFan: ({ fans }) => fans[0].must({ type: 'nameFan', name: 'Sol' }),
      guess: ({ fans }) => guess(fans[0], 'high'),
      wave: ({ fans }) => fans[0].must(WAVE),
      roll: ({ owner }) => owner.play(0, { type: 'roll' }),
      leave: ({ fans }) => fans[0].must({ type: 'leave' }),
    }
    const [half, full] = [await roomOf(23), await roomOf(46)]
    for (const [type, request] of Object.entries(requests)) {
      const [few, many] = [await bytesSent(half, () => request(half)), await bytesSent(full, () => request(full))]
      expect(many / few, type).toBeLessThan(2.5)
    }
  })

  test('all hear of a new name, and after a roll each has the best, their own score, and the rest on request', async () => {
    const { owner, fans } = await roomOf(20)
    const [fan, tv] = [fans[14], fans.at(-1)]
    await fans[0].must({ type: 'nameFan', name: 'Sol' })
    expect(fan.last.fanNamed.fan).toEqual({ ...fans[0].last.crowd.you, name: 'Sol' })
    await owner.play(0, { type: 'roll' })
    const all = tv.last.crowd.guessers
    expect(all).toHaveLength(20)
    expect(fan.last.crowd.guessers).toEqual([...all.slice(0, 12), all.find(({ id }) => id === fan.last.crowd.you.id)])
    await fan.must(FOLLOW)
    expect(fan.last.crowd.guessers).toEqual(all)
  })
})

test('a screen whose names are too long together guesses under its first', async () => {
  const { host, owner } = await gathering({ people: ['owner'], start: false })
  const longest = '👩🏻‍❤️‍💋‍👨🏼'.repeat(LIMITS.nameLength)
  await owner.must({ type: 'editPlayer', player: owner.room.players[0].id, name: longest })
  for (const token of ['crown', 'bubbleTea', 'star', 'bunny', 'headphones']) {
    await owner.must({ type: 'sit', name: longest, token })
  }
  await owner.must({ type: 'start' })
  await host.settleDice()
  await owner.must(FOLLOW)
  await guess(owner, 'seven')
  expect(owner.last.crowd.guessers.map(({ name }) => name)).toEqual([longest])
})
