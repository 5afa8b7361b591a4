import { randomBytes } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { commitmentTo } from '../../src/engine/dice/stream'
import { hostMessageSchema } from '../../src/protocol/host-messages'
import { PROTOCOL_VERSION } from '../../src/protocol/limits'
import { TOKENS } from '../../src/protocol/room-view'
import { TRANSPORTS } from './transports'

const WAIT_MS = 30_000

export const newKey = () => randomBytes(32).toString('hex')

/** A small client of the protocol. It checks all that the host sends, and takes part in settling the dice. */
export class Client extends EventEmitter {
  /** The latest message of each type. */
  last = {}
  received = []
  closed = false
  #nextId = 1
  #values = new Map()

  /** `link` is `{ host, owner? }`. `socket` holds options for the transport, such as `origin`. */
  static async connect(link, { key = newKey(), hello = true, contribute = true, transport = 'ws', socket = {} } = {}) {
    const client = new Client(TRANSPORTS[transport](link.host, socket), key, contribute)
    await once(client.socket, 'open')
    if (hello) await client.must({ type: 'hello', protocol: PROTOCOL_VERSION, owner: link.owner })
    return client
  }

  constructor(socket, key, contribute) {
    super()
    this.setMaxListeners(0)
    this.socket = socket
    this.key = key
    socket.on('error', () => {})
    socket.on('close', (code) => {
      Object.assign(this, { closed: true, closeCode: code })
      this.emit('change')
    })
    socket.on('message', (data) => {
      const message = JSON.parse(String(data))
      hostMessageSchema.parse(message)
      this.received.push(message)
      this.last[message.type] = message
      if (contribute && message.room?.ceremony && this.seats.length > 0) this.#contribute(message.room.ceremony)
      this.emit('message', message)
      this.emit('change')
    })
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

  send(message) {
    this.socket.send(JSON.stringify(message))
  }

  /** Resolves with 'done' or the code of the refusal. Rejects if the socket closes first. */
  async request(message) {
    const id = this.#nextId++
    let answer
    const listen = (reply) => reply.id === id && (answer = reply.code ?? reply.type)
    this.on('message', listen)
    this.send({ ...message, id })
    return this.until(() => answer, `an answer to ${message.type}`).finally(() => this.off('message', listen))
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

  /** Resolves once all that the host sent before now has arrived. */
  catchUp() {
    return this.must({ type: 'ping' })
  }

  /** Resolves with the first truthy value of `check`. */
  until(check, what = String(check)) {
    return new Promise((resolve, reject) => {
      const finish = (settle, value) => {
        clearTimeout(timer)
        this.off('change', look)
        settle(value)
      }
      const look = () => {
        const value = check(this)
        if (value) finish(resolve, value)
        else if (this.closed) finish(reject, new Error(`The socket closed while waiting for ${what}`))
      }
      const timer = setTimeout(() => finish(reject, new Error(`Timed out waiting for ${what}`)), WAIT_MS)
      this.on('change', look)
      look()
    })
  }

  close() {
    this.socket.terminate()
  }

  #contribute({ game, pledges }) {
    if (!this.#values.has(game)) this.#values.set(game, newKey())
    const value = this.#values.get(game)
    this.send(pledges ? { type: 'reveal', game, value } : { type: 'pledge', game, pledge: commitmentTo(value) })
  }
}

/** The first of roll, buy, skip and end turn that the seat on turn may do. */
export function plainCommand({ state, actions }) {
  return actions[state.turn.seat][0]
}

/** Opens a room with the owner in seat 0, then `guests` and `bots`, and starts the game unless told not to. */
export async function openTable(link, { guests = 1, bots = 0, access = 'open', start = true, ...settings } = {}) {
  const owner = await Client.connect(link)
  await owner.must({ type: 'createRoom', access })
  await owner.must({ type: 'configure', pace: 'instant', ...settings })
  await owner.must({ type: 'sit', name: 'Player 0', token: TOKENS[0] })
  const clients = [owner]
  for (let seat = 1; seat <= guests; seat++) {
    const guest = await Client.connect({ host: link.host })
    await guest.must({ type: 'join', key: guest.key, code: owner.room.invite.code })
    await guest.must({ type: 'sit', name: `Player ${seat}`, token: TOKENS[seat] })
    clients.push(guest)
  }
  for (let bot = 0; bot < bots; bot++) await owner.must({ type: 'addBot', level: 'normal' })
  if (start) await owner.must({ type: 'start' })
  await Promise.all(
    clients.map((client) => (start ? client.until(() => client.update?.clock.running) : client.catchUp())),
  )
  return clients
}

/** Continues the newest saved game as its owner. */
export async function resumeLatest(link) {
  const owner = await Client.connect(link)
  await owner.must({ type: 'listSaves' })
  await owner.must({ type: 'resumeGame', file: owner.last.saves.saves[0].file })
  return owner
}

/** Has whichever client holds the seat on turn make one plain move, and waits until all have seen it. */
export async function playOneMove(clients, choose = plainCommand) {
  const { update } = clients[0]
  const { seat } = update.state.turn
  const answer = await clients.find((client) => client.seats.includes(seat)).play(seat, choose(update), update.prompt)
  if (answer !== 'done') throw new Error(`The move was refused: ${answer}`)
  await Promise.all(clients.map((client) => client.until(() => client.update.moves > update.moves)))
}
