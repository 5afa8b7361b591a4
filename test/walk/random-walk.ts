import assert from 'node:assert/strict'
import crypto from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { seededRandom } from '../../src/engine/bots/random'
import { DEFAULT_TIMING } from '../../src/main/host/time/timing'
import { SimulatedHost } from '../support/simulated-host'
import { MESSAGES, someRules } from './messages'
import {
  allSeeOneGame,
  everyStandstillIsExplained,
  lastingPartOf,
  PATIENCE_MS,
  SeatBook,
  traceOf,
  watchForStalls,
} from './promises'

const DEVICES = ['owner', 'Ida', 'Bo', 'Liv', 'Emil']
const MISHAPS = { arrive: 12, drop: 5, wait: 8, waitLong: 3, freeze: 0.7, restart: 1.5, reopen: 0.5, playOn: 6 }

const partsOf = ({ last, seats }) => last.show?.show.performers.filter(({ seat }) => seats.includes(seat)) ?? []

/** One evening of random messages and mishaps. The seed decides all of it, the host's ids and dice too. */
class Walk {
  host = new SimulatedHost()
  book = new SeatBook()
  /** Where guests head for: the room that the owner was last seen in. */
  place = {}
  trail = []

  constructor(seed, tally) {
    this.tally = tally
    this.random = seededRandom(seed)
    this.pick = (items) => items[Math.floor(this.random() * items.length)]
    this.chance = (share) => this.random() < share
  }

  get screens() {
    return [...this.host.screens]
  }

  get owner() {
    return this.screens.find(({ device, room }) => device === 'owner' && room)
  }

  get isInShow() {
    return this.owner?.room.phase === 'playing' && Boolean(this.owner.update.state.show)
  }

  async step() {
    const weights = [
      ...Object.entries({ ...MISHAPS, ...(this.isInShow && { restart: 6 }) }),
      ...Object.entries(MESSAGES).map(([type, message]) => [type, this.weightOf(message) * this.urgeFor(type)]),
    ]
    let left = this.random() * weights.reduce((sum, [, weight]) => sum + weight, 0)
    const [kind] = weights.find(([, weight]) => (left -= weight) < 0)
    this.trail.push(kind)
    if (kind in MISHAPS) this.count(kind)
    await (kind in MISHAPS ? this[kind]() : this.sendOne(kind))
    await this.host.settled()
    if (this.owner) this.place = { room: this.owner.room.id, code: this.owner.room.invite?.code }
    everyStandstillIsExplained(this.screens)
    allSeeOneGame(this.screens)
    this.book.check(this.screens)
    for (const { room } of this.screens) if (room?.standstill) this.count(`standstill ${room.standstill.reason}`)
    assert.deepEqual(this.host.logged, [])
  }

  weightOf({ weight, phase }) {
    const isItsPhase = phase === 'show' ? this.isInShow : phase === this.owner?.room.phase
    return phase && !isItsPhase ? Math.min(weight / 8, 0.7) : weight
  }

  /** A message that has never been granted is tried more often, so that a short walk gets everywhere too. */
  urgeFor(type) {
    return type === 'hello' || this.tally[`${type} done`] ? 1 : 5
  }

  count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1
  }

  async sendOne(type) {
    const { owners, fields } = MESSAGES[type]
    const likely = this.screens.filter((screen) => {
      const { device, room, seats, update } = screen
      if (type === 'command') return seats.some((seat) => update?.waitingOn.includes(seat))
      if (type === 'showStep') return partsOf(screen).some(({ status }) => status === 'offered')
      if (type === 'showAnswer' || type === 'showProgress')
        return partsOf(screen).some(({ status }) => status === 'begun')
      return owners ? device === 'owner' : room
    })
    const screen = this.pick(likely.length > 0 && this.chance(0.85) ? likely : this.screens)
    if (!screen) return
    const { pick, chance, random, place } = this
    const files = existsSync(join(this.host.dataDir, 'saves'))
      ? this.host.savePaths().map((path) => basename(path))
      : []
    const message = { type, ...fields?.({ screen, pick, chance, random, place, files }) }
    const [before, trace] = [screen.room, traceOf(this.host)]
    const answer = await screen.request(message)
    this.trail.push(`${screen.device} ${JSON.stringify(message).slice(0, 200)} → ${answer}`)
    this.count(`${type} in ${before?.phase ?? 'no room'}`)
    this.count(`${type} ${answer === 'done' ? 'done' : 'refused'}`)
    if (answer === 'done') return this.book.noteDone(screen, message, before)
    // It is the one refusal that changes something: the step is lost.
    if (answer === 'noSecondTry') return
    assert.deepEqual(traceOf(this.host, screen), trace, 'a refusal changes nothing')
    assert.ok(!['hostError', 'badMessage', 'diskError'].includes(answer), answer)
  }

  async arrive() {
    const device = this.owner ? this.pick(DEVICES) : 'owner'
    const tabs = this.screens.filter((screen) => screen.device === device)
    for (const tab of tabs) if (tab.room?.id !== this.place.room || !tab.room || tabs.length > 1) tab.drop()
    const screen = await this.host.connect(device)
    const answer = await screen.join(this.place)
    if (device !== 'owner' || answer === 'done') return
    await screen.must({ type: 'createRoom', access: 'open' })
    await screen.must({ type: 'configure', rules: someRules(this) })
  }

  /** Several moves in a row, or a walk would seldom get as far as a show. */
  async playOn() {
    for (let moves = 0; moves < 12 && this.owner?.room.phase === 'playing' && !this.isInShow; moves++) {
      await this.sendOne('command')
    }
  }

  drop() {
    const device = this.pick(DEVICES)
    for (const screen of this.screens) if (screen.device === device) screen.drop()
  }

  wait() {
    this.host.time.pass(this.pick([100, 1000, 4000, 11_000]))
  }

  waitLong() {
    const check = watchForStalls(this.screens)
    this.host.time.pass(PATIENCE_MS)
    check()
  }

  async freeze() {
    const owner = this.owner?.room.phase === 'playing' ? this.owner : undefined
    const playedMs = async () => owner && (await owner.join(this.place)) && owner.update.clock.playedMs
    const before = await playedMs()
    this.host.time.freeze(60_000)
    assert.equal(await playedMs(), before, 'frozen time does not count')
    // Every room tells its screens at its next look at its files.
    this.host.time.pass(DEFAULT_TIMING.saveRetryMs + 500)
  }

  restart() {
    return this.comparingAcross(() => this.host.restart({ crash: this.chance(0.7) }))
  }

  reopen() {
    if (this.owner?.room.phase === 'playing') return this.comparingAcross(() => this.owner.must({ type: 'closeRoom' }))
  }

  async comparingAcross(interruption) {
    if (!this.owner) return interruption()
    const { room, game } = this.owner
    const present = this.screens.filter((screen) => screen.room?.id === room.id)
    const before = present.map(lastingPartOf)
    await interruption()
    for (const screen of present) screen.drop()
    const opener = await this.host.connect('owner')
    const file = before[0].game && this.host.savePaths().find((path) => path.includes(game.id))
    if (file) await opener.must({ type: 'resumeGame', file: basename(file) })
    // A finished game that was opened only to be looked at has no room of its own to return to.
    if (file && this.book.isForLooking(room)) return
    const back = []
    for (const { device } of present) {
      back.push(await this.host.connect(device))
      await back.at(-1).must({ type: 'join', key: back.at(-1).key, ...this.place })
    }
    opener.drop()
    assert.deepEqual(back.map(lastingPartOf), before, 'a resumed room equals the closed one')
    this.count(`resumed in ${room.phase}`)
    if (this.isInShow) this.count('resumed in a show')
  }
}

/** Returns how often each thing happened. Throws at the first broken promise, with the steps that led there. */
export async function randomWalk({ seed, evenings, steps, tally = {} }) {
  const { randomBytes, randomInt } = crypto
  try {
    for (let evening = 0; evening < evenings; evening++) {
      const luck = seededRandom(`host ${seed}/${evening}`)
      crypto.randomInt = (limit) => Math.floor(luck() * limit)
      crypto.randomBytes = (length) => Buffer.from(Array.from({ length }, () => crypto.randomInt(256)))
      await walkOnce(`${seed}/${evening}`, steps, tally)
    }
  } finally {
    Object.assign(crypto, { randomBytes, randomInt })
  }
  return tally
}

async function walkOnce(seed, steps, tally) {
  const walk = new Walk(seed, tally)
  await walk.host.start()
  try {
    for (let step = 0; step < steps; step++) await walk.step()
  } catch (error) {
    error.message += `\nIn evening ${seed}, after:\n${walk.trail.slice(-12).join('\n')}`
    throw error
  } finally {
    await walk.host.stop()
    rmSync(walk.host.dataDir, { recursive: true, force: true })
  }
}
