// The whole app in happy-dom, at a game of the simulated host, with both on fake time.
import { mount } from '@vue/test-utils'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import App from '../../src/renderer/App.vue'
import { useOwnHost } from '../../src/renderer/game/session/own-host'
import { useRoom } from '../../src/renderer/game/session/room-store'
import { i18n } from '../../src/renderer/kit/i18n/i18n'
import { useSettings } from '../../src/renderer/kit/settings/settings'
import { prepareSession } from '../../src/renderer/prepare-session'
import { pass, RESTED_MS, stampEventsWithFakeTime } from './hands'
import { writeSavedGame } from './late-game'
import { layOutPage } from './page-layout'
import { HOST_ADDRESS, keyOf, SimulatedHost } from './simulated-host'

const SIZES = { phone: { width: 360, height: 640 }, laptop: { width: 1366, height: 768 } }
const NETWORK_MS = 10

/** Pictures, and what comes before and after a game. They would take most of the time. */
const UNPRESSED = `StartScreen FinaleScreen TvFinale StageBackdrop StillArt GroupFace TileArt TokenArt PopCoin BiasHeart
  LevelMarks SparkBurst DicePair FlyingPops TokenLayer TileStickers WavingFans QrCode`.split(/\s+/)

const line = vi.hoisted(() => ({}))
vi.mock('../../src/renderer/game/session/transports', () => ({
  Transports: class {
    host = ''
    constructor(_hosts, events) {
      line.open(events)
    }
    send = (text) => line.send(text)
    close() {}
  },
}))
vi.mock('../../src/renderer/kit/sound/sound', async (original) => ({ ...(await original()), playSound() {} }))

export const find = (testid) => document.querySelector(`[data-testid="${testid}"]`)

function standInForBrowser(layout) {
  window.happyDOM.setViewport(SIZES[layout])
  localStorage.clear()
  sessionStorage.clear()
  const side = layout === 'phone' ? 360 : 760
  const size = [{ inlineSize: side, blockSize: side }]
  window.ResizeObserver = globalThis.ResizeObserver = class {
    constructor(tell) {
      this.observe = (target) => setTimeout(() => tell([{ target, contentBoxSize: size, borderBoxSize: size }]))
    }
    disconnect() {}
  }
  Element.prototype.animate = () => ({ cancel() {} })
  document.fonts = Object.assign(new EventTarget(), { load: async () => [] })
  stampEventsWithFakeTime()
}

/** The page talks through a screen of the simulated host, which has said hello already. */
function connectPage(host, screen, onSent) {
  const hear = screen.sendEncoded.bind(screen)
  line.open = ({ onOpen, onMessage }) => {
    screen.sendEncoded = (bytes) => {
      hear(bytes)
      setTimeout(() => onMessage(String(bytes)), NETWORK_MS)
    }
    setTimeout(onOpen)
  }
  line.send = (text) => {
    const message = JSON.parse(text)
    onSent(message)
    if (message.type === 'hello') screen.send(screen.last.welcome)
    else setTimeout(() => host.core.dispatcher.onMessage(screen, text), NETWORK_MS)
  }
}

/** `game` is as `writeSavedGame` takes it. `screen` holds what the host told the page, and `sent` its commands. */
export async function mountGame(game, { layout = 'phone', settings = {}, drawn = [], onSent, onDrawn } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] })
  standInForBrowser(layout)
  const host = new SimulatedHost()
  host.time = {
    now: () => performance.now(),
    after(ms, action) {
      const timer = setTimeout(action, Math.max(1, ms))
      return () => clearTimeout(timer)
    },
  }
  const saved = writeSavedGame(host.dataDir, game)
  await host.start()
  const [screen, sent] = [await host.connect('owner'), []]
  connectPage(host, screen, (message) => {
    if (message.type === 'command') sent.push(message.command)
    onSent?.(message)
  })

  const pinia = createPinia()
  setActivePinia(pinia)
  Object.assign(useSettings().chosen, { language: 'en', ...settings })
  prepareSession()
  useOwnHost().connect({ host: HOST_ADDRESS, owner: 'owner' })
  const stubs = Object.fromEntries(UNPRESSED.map((name) => [name, !drawn.includes(name)]))
  const app = mount(App, {
    attachTo: document.body,
    global: { plugins: [pinia, i18n], mixins: [layOutPage(), { mounted: onDrawn, updated: onDrawn }], stubs },
  })
  onTestFinished(async () => {
    app.unmount()
    disposePinia(pinia)
    document.body.replaceChildren()
    await host.stop()
    vi.useRealTimers()
  })

  await pass(100)
  void useRoom().open({ type: 'resumeGame', file: saved.file })
  await pass(2 * NETWORK_MS)
  // Reading the save takes real time.
  const giveUpAt = Date.now() + 20_000
  while (!screen.update && Date.now() < giveUpAt) await host.settled().then(() => pass(0))
  await pass(1000)
  if (!find('table') && !find('finale')) throw new Error(`No table came: ${JSON.stringify(screen.received.at(-1))}`)
  return { host, screen, sent, saved }
}

/** The same with one more seat, the last, whose `rival` has no page. */
export async function mountWithRival(game, device) {
  const table = await mountGame({ ...game, seats: [...(game.seats ?? ['owner']), keyOf('Ida')] }, device)
  const rival = await table.host.enter('Ida', { room: table.saved.room })
  await pass(RESTED_MS)
  return { ...table, rival }
}
