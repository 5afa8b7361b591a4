import { chromium } from '@playwright/test'
import { chromiumOptions, PHONE_HOSTNAME } from '../../test/support/chromium'
import { spawnHost } from '../../test/support/host-process'
import { THROTTLE } from '../throttle'
import { startYardstick } from '../yardsticks/start'

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true }

/**
 * Runs in both pages. A frame is done when a task that was queued in its animation callback runs.
 * `nameField` and `tapShown` resolve with milliseconds.
 */
const STOPWATCH = `{
  const frameDone = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now())
      requestAnimationFrame(() => port2.postMessage(null))
    })
  const change = (counts) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => counts() && resolve(observer.disconnect()))
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
    })

  let updates = 0
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args)
      this.addEventListener('message', ({ data }) => data.startsWith('{"type":"update"') && updates++)
    }
  }

  window.timeNameField = () =>
    (window.nameField = change(() => document.querySelector('[data-testid=name-input]')).then(frameDone))

  window.timeNextTap = () => {
    const before = updates
    let liftedAt
    addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), { capture: true, once: true })
    window.tapShown = change(() => updates > before).then(frameDone).then((shownAt) => shownAt - liftedAt)
  }
}`

/** Runs `measure` with the built host, the bare page's address, and a way to get a phone that has seen neither. */
export async function withPhones(measure) {
  const host = await spawnHost()
  const bare = await startYardstick('bare-page-server.ts')
  const browser = await chromium.launch(chromiumOptions())
  try {
    const [gameUrl, bareUrl] = [host, bare].map(({ port }) => `http://${PHONE_HOSTNAME}:${port}/`)
    await measure({ host, gameUrl, bareUrl, newPhone: (script) => newPhone(browser, script) })
  } finally {
    await browser.close()
    bare.stop()
    await host.stop()
  }
}

async function newPhone(browser, script = '') {
  const page = await browser.newPage({ ...PHONE, locale: 'en' })
  await page.addInitScript(`${STOPWATCH}\n${script}`)
  const session = await page.context().newCDPSession(page)
  /** Throttling keeps a core busy, so only the page that is being timed has it. */
  async function throttled(work) {
    await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE })
    const result = await work()
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })
    return result
  }
  return { page, session, throttled }
}
