import { setMaxListeners } from 'node:events'
import WebSocket from 'ws'
import { commitmentTo } from '../../src/engine/dice/stream'
import { HostConnection } from '../../src/renderer/game/session/host-connection'
import { cuttingFetch } from '../support/transports'
import { newKey } from '../support/client'
import { until } from './until'

const CUT_SHARE = 0.05

// All that the app's own connection needs of a browser, so that its heartbeat and reconnecting are what is tested.
Object.assign(globalThis, { fetch: cuttingFetch(CUT_SHARE), document: new EventTarget(), window: new EventTarget() })
setMaxListeners(0, document, window)

const KNOCK_AGAIN_MS = 100
const STRANDED_MS = 1000

/** One screen without the screen: it joins a room, answers the dice ceremony, and comes back by itself. */
export class Device {
  /** The latest message of each type. */
  heard = {}
  inside = false
  joins = 0
  httpLines = 0
  beforeJoin = () => undefined
  key = newKey()
  value = newKey()

  /** `Socket` takes the place of this device's WebSocket. */
  constructor(hosts, owner, Socket = WebSocket) {
    this.connection = new HostConnection(() => {
      // A connection asks for the addresses just before it makes each socket.
      globalThis.WebSocket = Socket
      return hosts
    }, owner)
    this.connection.listen((event) => {
      this.heard[event.type] = event
      if (event.type === 'lost' || event.type === 'left') this.inside = false
      if (event.type === 'welcome' && this.connection.transports.line) this.httpLines += 1
      if (event.type === 'welcome' && this.place) void this.knock()
      if (event.type === 'room') this.answerCeremony(event.room)
    })
  }

  get room() {
    return this.heard.room?.room
  }

  get update() {
    return this.heard.update
  }

  get seat() {
    return this.room.players.findIndex(({ mine }) => mine)
  }

  /** Sends until there is an answer, and gives null or the refusal. */
  async request(message) {
    let answer
    const answered = async () => {
      if (!this.connection.welcomed || (this.place && !this.inside)) return false
      return (answer = await this.connection.request(message)) !== 'offline'
    }
    await until(answered, `an answer to ${message.type}`)
    return answer
  }

  async demand(message) {
    const refusal = await this.request(message)
    if (refusal) throw new Error(`${message.type} was refused with ${refusal}`)
  }

  async enter(place) {
    await this.demand({ type: 'join', ...place, key: this.key })
    this.place = { ...place, room: this.room.id }
    this.inside = true
  }

  async knock() {
    if (this.inside || !this.connection.welcomed) return
    this.beforeJoin()
    const refusal = await this.connection.request({ type: 'join', ...this.place, key: this.key })
    if (refusal === 'roomNotOpen') setTimeout(() => this.knock(), KNOCK_AGAIN_MS)
    if (refusal) return
    this.inside = true
    this.joins += 1
  }

  answerCeremony({ ceremony }) {
    if (!ceremony || this.seat < 0) return
    const { game, pledges } = ceremony
    const { value } = this
    const answer = pledges ? { type: 'reveal', game, value } : { type: 'pledge', game, pledge: commitmentTo(value) }
    void this.connection.request(answer)
  }

  /** `stranded` leaves the old socket looking open to the host, as a locked phone does. An HTTP line always is. */
  disconnect(how) {
    const {
      line,
      socket: { _ws: socket },
    } = this.connection.transports
    if (line) return this.connection.reconnect()
    if (how === 'reset') return socket.terminate()
    if (how === 'stranded') {
      socket.close = () => socket.pause()
      socket.on('error', () => undefined)
      setTimeout(() => socket.terminate(), STRANDED_MS)
    }
    this.connection.reconnect()
  }

  close() {
    this.connection.close()
  }
}
