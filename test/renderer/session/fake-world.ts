import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, vi } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { initialState } from '../../../src/engine/game'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { BUILD } from '../../../src/protocol/build'
import { clientMessageSchema } from '../../../src/protocol/client-messages'
import { deviceOf, hostProof } from '../../../src/protocol/host-proof'
import { PROTOCOL_VERSION } from '../../../src/protocol/limits'
import { encodeRoomCode } from '../../../src/protocol/room-code'
import { useMatch } from '../../../src/renderer/game/session/match-store'
import { useOwnHost } from '../../../src/renderer/game/session/own-host'
import { useRoom } from '../../../src/renderer/game/session/room-store'
import { newStorage } from '../../support/browser-storage'

export const OWN = 'own.test:1'
export const ROOM = 'a'.repeat(16)
export const GAME = 'b'.repeat(16)
export const codeWith = (pin, addressEnd = 7) => encodeRoomCode({ addressEnd, port: 47470, pin })
export const CODE = codeWith('KPXP')

const players = [
  { id: '1'.repeat(16), name: 'Freja', token: 'star', bot: null },
  { id: '2'.repeat(16), name: 'Oscar', token: 'bunny', bot: null },
]

export const listedAt = (...addresses) => ({
  id: ROOM,
  hostName: '',
  seatsTaken: 1,
  access: 'open',
  started: true,
  protocol: PROTOCOL_VERSION,
  hosts: addresses,
})

export const roomMessage = (changes = {}) => ({
  type: 'room',
  room: {
    id: ROOM,
    access: 'open',
    phase: 'playing',
    hosting: false,
    invite: { code: CODE, link: '', address: '', reachable: true },
    adapters: [],
    players: players.map((player, seat) => ({
      ...player,
      mine: seat === 0,
      isHost: false,
      away: false,
      standIn: false,
      awaited: false,
      wasMine: false,
      standInReport: null,
    })),
    watchers: 0,
    rules: CLASSIC_RULES,
    board: { id: 'standard', name: 'Standard' },
    pace: 'normal',
    turnSeconds: null,
    paused: false,
    calmShows: false,
    ceremony: null,
    claims: [],
    stopVotes: [],
    stopWaitsFor: [],
    stillChoosing: 0,
    standstill: null,
    botsAlone: null,
    decidesForBots: true,
    tv: 'none',
    remote: null,
    remoteTakers: [],
    savingFails: false,
    exported: false,
    ...changes,
  },
})

export const gameMessage = (board = standardBoard()) => ({
  type: 'game',
  game: { id: GAME, board, rules: CLASSIC_RULES, players, dice: { commitment: 'c'.repeat(64), contributions: [] } },
})

export const move = (round) => [{ type: 'turnStarted', seat: 0, round }]

export const updateMessage = (moves, events = []) => ({
  type: 'update',
  game: GAME,
  moves,
  events,
  state: initialState(2, CLASSIC_RULES),
  prompt: moves,
  waitingOn: [0],
  actions: [[], []],
  clock: { playedMs: 0, running: true, turnMsLeft: null },
  seed: null,
})

const hosts = new Map()
let pinia

/** A scripted host. A function in `answers` may send, and returns a refusal or its code, nothing for done, or 'silence'. */
export class FakeHost {
  up = true
  heard = []
  sockets = []
  moves = 0
  build = BUILD
  answers = {
    hello: ({ owner }) =>
      this.send({
        type: 'welcome',
        protocol: PROTOCOL_VERSION,
        owner: !!owner,
        discovery: true,
        build: this.build,
      }),
    ping: () => this.send({ type: 'pong' }),
    join: () => this.admit(),
  }

  constructor(address) {
    hosts.set(address, this)
  }

  /** From now on it answers `prove` as the host at `host` does, which knows the device of that key. */
  proves(key, host) {
    this.answers.prove = ({ room, challenge }) => {
      const proofs = ['0'.repeat(64), hostProof({ device: deviceOf(key), room, challenge, host })]
      this.send({ type: 'proof', challenge, proofs })
    }
  }

  admit(room) {
    for (const message of [roomMessage(room), gameMessage(), updateMessage(this.moves)]) this.send(message)
  }

  send(message) {
    const socket = this.sockets.at(-1)
    if (!socket.dead)
      setTimeout(() => socket.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) })))
  }

  hear(message) {
    clientMessageSchema.parse(message)
    this.heard.push(message)
    const answer = this.answers[message.type]?.(message)
    if (!message.id || answer === 'silence') return
    const refusal = typeof answer === 'string' ? { code: answer } : answer
    this.send({ type: refusal ? 'refused' : 'done', id: message.id, ...refusal })
  }

  got(type) {
    return this.heard.filter((message) => message.type === type)
  }

  /** The socket stays open, and nothing passes. */
  goSilent() {
    this.sockets.at(-1).dead = true
  }

  hangUp() {
    this.sockets.at(-1).fail()
  }
}

class FakeSocket extends EventTarget {
  readyState = 0

  constructor(url) {
    super()
    this.host = hosts.get(new URL(url).host)
    setTimeout(() => {
      if (!this.host?.up) return this.fail()
      this.host.sockets.push(this)
      this.readyState = 1
      this.dispatchEvent(new Event('open'))
    }, 1)
  }

  send(text) {
    if (!this.dead) this.host.hear(JSON.parse(text))
  }

  close() {
    this.readyState = 3
  }

  fail() {
    this.close()
    this.dispatchEvent(new Event('close'))
  }
}

export const pass = (ms = 100) => vi.advanceTimersByTimeAsync(ms)

/** Loads the page anew: only what was stored is left of the one before. `tab` is the storage of another tab. */
export async function openPage({ owner, desktop, tab, navigation = 'navigate' } = {}) {
  if (pinia) disposePinia(pinia)
  const now = Date.now()
  // This also winds the clock back.
  vi.clearAllTimers()
  vi.setSystemTime(now)
  if (tab) vi.stubGlobal('sessionStorage', tab)
  vi.stubGlobal('window', Object.assign(new EventTarget(), { desktop }))
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }))
  vi.stubGlobal('location', { host: OWN, assign: vi.fn(), reload: vi.fn() })
  vi.spyOn(performance, 'getEntriesByType').mockReturnValue([{ type: navigation }])
  setActivePinia((pinia = createPinia()))
  const stores = { ownHost: useOwnHost(), room: useRoom(), match: useMatch() }
  stores.ownHost.connect({ host: OWN, owner })
  await pass()
  return stores
}

export const openDesktop = () => openPage({ owner: 'secret', desktop: {} })

beforeEach(() => {
  hosts.clear()
  vi.useFakeTimers()
  vi.stubGlobal('WebSocket', FakeSocket)
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('These hosts have sockets only')))
  vi.stubGlobal('localStorage', newStorage())
  vi.stubGlobal('sessionStorage', newStorage())
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})
