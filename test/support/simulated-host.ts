import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as giveWay } from 'node:timers/promises'
import { commitmentTo } from '../../src/engine/dice/stream'
import { createHostCore } from '../../src/main/host/host-core'
import { Network } from '../../src/main/host/network'
import { DEFAULT_TIMING } from '../../src/main/host/time/timing'
import { hostMessageSchema } from '../../src/protocol/host-messages'
import { PROTOCOL_VERSION } from '../../src/protocol/limits'
import { TOKENS } from '../../src/protocol/room-view'
import { scratchFolder } from './host-process'

export const HOST_ADDRESS = '127.0.0.1:47470'
const OWNER_SECRET = 'owner'
const WHOLE = { recursive: true, preserveTimestamps: true }
const NO_SOCKETS = { addresses: ['127.0.0.1'], open: async () => 47470, portOn: () => 47470, close() {} }

/** A device's key, from its name. */
export const keyOf = (device) => Buffer.from(device).toString('hex').padEnd(64, '0')

/** Time that moves only when it is told to. */
export class HandTime {
  #now = 0
  #timers = new Set()

  now = () => this.#now

  after = (ms, action) => {
    const timer = { at: this.#now + Math.max(1, ms), action }
    this.#timers.add(timer)
    return () => this.#timers.delete(timer)
  }

  pass(ms) {
    const end = this.#now + ms
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at)
      if (!next || next.at > end) break
      this.#timers.delete(next)
      this.#now = Math.max(this.#now, next.at)
      next.action()
    }
    this.#now = end
  }

  /** As when the lid is closed: the time goes by, and nothing runs. */
  freeze(ms) {
    this.#now += ms
  }
}

/** Both ends of one connection: what the host sends to, and what a test reads. */
class Screen {
  role = null
  last = {}
  received = []
  #nextId = 1
  #answered = () => {}

  constructor(host, device, number) {
    Object.assign(this, { host, device, key: keyOf(device), ends: { from: `screen ${number}`, to: HOST_ADDRESS } })
  }

  get room() {
    return this.last.room?.room
  }

  get game() {
    return this.last.game?.game
  }

  get update() {
    return this.last.update
  }

  get seats() {
    return this.room?.players.flatMap((player, seat) => (player.mine ? [seat] : [])) ?? []
  }

  /** Resolves with 'done' or the code of the refusal. */
  async request(message) {
    if (this.host.core.tasks.busy) await this.host.settled()
    const id = this.#nextId++
    const answer = await new Promise((resolve) => {
      this.#answered = (reply) => reply.id === id && resolve(reply.code ?? reply.type)
      this.host.core.dispatcher.onMessage(this, JSON.stringify({ ...message, id }))
    })
    await this.host.settled()
    return answer
  }

  async must(message) {
    const answer = await this.request(message)
    if (answer !== 'done') throw new Error(`${message.type} was refused: ${answer}`)
  }

  join(where) {
    return this.request({ type: 'join', key: this.key, ...where })
  }

  play(seat, command, prompt = this.update.prompt) {
    return this.request({ type: 'command', game: this.game.id, seat, prompt, command })
  }

  drop() {
    if (this.host.screens.delete(this)) this.host.core.dispatcher.onClose(this)
  }

  send(message) {
    this.sendEncoded(JSON.stringify(message))
  }

  sendEncoded(bytes) {
    if (!this.host.screens.has(this)) return
    const message = JSON.parse(String(bytes))
    hostMessageSchema.parse(message)
    if (message.type === 'left') this.last = {}
    this.received.push(message)
    this.last[message.type] = message
    this.#answered(message)
  }

  dismiss(code, more) {
    this.send({ type: 'refused', code, ...more })
    this.close()
  }

  close() {
    this.host.screens.delete(this)
  }

  creditMove() {}
}

/** The host without sockets, on real files and a time of its own, so that an evening takes milliseconds. */
export class SimulatedHost {
  time = new HandTime()
  screens = new Set()
  logged = []
  #connected = 0

  constructor(dataDir = scratchFolder()) {
    this.dataDir = dataDir
  }

  async start() {
    const log = (message, error) => this.logged.push(`${message}: ${error?.stack}`)
    const network = new Network(NO_SOCKETS, { bind: '127.0.0.1', log })
    await network.open(0)
    const { dataDir, time } = this
    const options = { dataDir, time, network, log, ownerSecret: OWNER_SECRET, discovery: false, timing: DEFAULT_TIMING }
    this.core = createHostCore({ ...options, bind: '127.0.0.1' })
    this.core.begin()
    return this
  }

  /** Work on files takes real time. Waiting for it around each request keeps an evening the same every time. */
  async settled() {
    await this.core.tasks.settled()
    await giveWay()
  }

  async stop() {
    this.screens.clear()
    await this.core.end()
  }

  /** After a crash only what was on the disk at this moment is left. */
  async restart({ crash = true } = {}) {
    await this.settled()
    const copy = `${this.dataDir}-at-the-crash`
    if (crash) cpSync(this.dataDir, copy, { ...WHOLE, filter: (path) => !path.endsWith('.claim') })
    await this.stop()
    if (crash) {
      rmSync(this.dataDir, { recursive: true })
      cpSync(copy, this.dataDir, WHOLE)
      rmSync(copy, { recursive: true })
    }
    await this.start()
  }

  /** The device called 'owner' shows the owner's secret. */
  async connect(device) {
    const screen = new Screen(this, device, this.#connected++)
    this.screens.add(screen)
    const owner = device === 'owner' ? OWNER_SECRET : undefined
    await screen.must({ type: 'hello', protocol: PROTOCOL_VERSION, owner })
    return screen
  }

  async enter(device, where) {
    const screen = await this.connect(device)
    await screen.must({ type: 'join', key: screen.key, ...where })
    return screen
  }

  /** The owner continues the newest save of that room. */
  async resume(room) {
    const owner = await this.connect('owner')
    await owner.must({ type: 'listSaves' })
    await owner.must({ type: 'resumeGame', file: owner.last.saves.saves.find((save) => save.room === room).file })
    return owner
  }

  savePaths() {
    const folder = join(this.dataDir, 'saves')
    return readdirSync(folder).flatMap((file) => (file.endsWith('.jsonl') ? join(folder, file) : []))
  }

  /** Every seated screen takes its part in settling the dice. */
  async settleDice() {
    for (const type of ['pledge', 'reveal']) {
      for (const screen of [...this.screens].filter(({ room, seats }) => room?.ceremony && seats.length > 0)) {
        await screen.request({
          type,
          game: screen.room.ceremony?.game,
          pledge: commitmentTo(screen.key),
          value: screen.key,
        })
      }
    }
    this.time.pass(1)
  }

  /** Opens a room in which each of `people` has a device and a seat, and `bots` follow. The owner is always there. */
  async gather({ people = ['owner', 'Ida'], bots = 0, access = 'open', start = true, ...settings } = {}) {
    const owner = await this.connect('owner')
    await owner.must({ type: 'createRoom', access })
    await owner.must({ type: 'configure', ...settings })
    const screens = { owner, room: owner.room.id, code: owner.room.invite?.code }
    for (const [seat, name] of people.entries()) {
      screens[name] ??= await this.enter(name, { code: screens.code })
      await screens[name].must({ type: 'sit', name, token: TOKENS[seat] })
    }
    for (let bot = 0; bot < bots; bot++) await owner.must({ type: 'addBot', level: 'normal' })
    if (start) await owner.must({ type: 'start' })
    if (start) await this.settleDice()
    return screens
  }
}
