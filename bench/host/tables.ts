import { once } from 'node:events'
import { io } from 'socket.io-client'
import { WebSocket } from 'ws'
import { PROTOCOL_VERSION } from '../../src/protocol/limits'
import { socketUrl } from '../../src/protocol/links'
import { Client } from '../../test/support/client'
import { makeMove, NAME } from '../yardsticks/boardgame-io-rules'
import { startYardstick } from '../yardsticks/start'
import { PLAYERS } from './long-game'

/** Six clients that each do no more than it takes to hold the new state, so that all three servers are timed alike. */
class Table {
  played = 0
  /** What seat 0 last heard. */
  heard
  #waiting = 0
  #arrived

  constructor(plan) {
    this.plan = plan
  }

  hear(seat, message) {
    if (seat === 0) this.heard = message
    if (--this.#waiting === 0) this.#arrived()
  }

  allHear() {
    this.#waiting = PLAYERS
    return new Promise((resolve) => (this.#arrived = resolve))
  }

  /** The milliseconds from each command until the last client has the result. */
  async play(count, afterEach) {
    const times = []
    for (const move of this.plan.moves.slice(this.played, this.played + count)) {
      const heard = this.allHear()
      const start = performance.now()
      this.send(move, this.played++)
      await heard
      times.push(performance.now() - start)
      afterEach?.(this.heard)
    }
    return times
  }
}

async function socketTable(plan, url, greet) {
  const table = new Table(plan)
  const sockets = plan.keys.map(() => new WebSocket(url))
  await Promise.all(sockets.map((socket) => once(socket, 'open')))
  await greet?.(sockets)
  sockets.forEach((socket, seat) =>
    socket.on('message', (bytes) => {
      const { type, code, state } = JSON.parse(bytes)
      if (type !== 'update') throw new Error(`Expected a move, but got ${code ?? type}`)
      table.hear(seat, { bytes, state })
    }),
  )
  table.send = ({ seat, command }, prompt) =>
    sockets[seat].send(JSON.stringify({ type: 'command', game: plan.id, seat, prompt, command }))
  table.close = () => sockets.forEach((socket) => socket.terminate())
  return table
}

/** The real host, with saving on. */
export async function ownTable(host, plan) {
  const owner = await Client.connect(host.link)
  await owner.must({ type: 'resumeGame', file: plan.file })
  await owner.must({ type: 'leave' })
  owner.close()
  const tell = (socket, message) =>
    new Promise((resolve) => {
      const listen = (bytes) => JSON.parse(bytes).id === 1 && resolve(socket.off('message', listen))
      socket.on('message', listen).send(JSON.stringify({ ...message, id: 1 }))
    })
  return socketTable(plan, socketUrl(host.link.host), async (sockets) => {
    for (const [seat, socket] of sockets.entries()) {
      await tell(socket, { type: 'hello', protocol: PROTOCOL_VERSION })
      await tell(socket, { type: 'join', room: plan.room, key: plan.keys[seat] })
    }
    await Promise.all(sockets.map((socket) => tell(socket, { type: 'ping' })))
  })
}

/** A ws server that answers each command with bytes that it was given beforehand. */
export async function bareTable(plan) {
  const { ask, port, stop } = await startYardstick('bare-server.ts')
  return Object.assign(await socketTable(plan, `ws://127.0.0.1:${port}`), { load: ask, close: stop })
}

export async function boardgameIoTable(plan) {
  const { port, stop } = await startYardstick('boardgame-io-server.ts', plan.first)
  const table = new Table(plan)
  const sockets = []
  for (let seat = 0; seat < PLAYERS; seat++) {
    const socket = io(`http://127.0.0.1:${port}/${NAME}`, { transports: ['websocket'], forceNew: true })
    socket.on('update', (_, { G }) => table.hear(seat, G))
    socket.emit('sync', plan.id, String(seat), undefined, PLAYERS)
    await new Promise((resolve) => socket.once('sync', resolve))
    sockets.push(socket)
  }
  table.send = (move, played) => sockets[move.seat].emit('update', makeMove(move), played, plan.id, String(move.seat))
  table.close = () => [sockets.forEach((socket) => socket.close()), stop()]
  return table
}
