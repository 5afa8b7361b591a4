// Takes the README's pictures from the real host and page: npm run screenshots [-- NAME...]
import { chromium } from '@playwright/test'
import { primary, resumeSave } from '../test/e2e/browser/support/steps'
import { chromiumOptions } from '../test/support/chromium'
import { spawnHost } from '../test/support/host-process'
import { isFinished, isLateGame, writeSavedGame } from '../test/support/late-game'
import { takeTvPicture, TV_SCENES } from './tv-picture'

const LAPTOP = { viewport: { width: 1440, height: 810 } }
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true }
const NAMES = ['Freja', 'Oscar', '민지', 'Alma', 'Mormor', 'Neonu']
const SHOW_MS = 6000

/** Seat 0 is about to land on a free group, with pops to spare for building. */
function offerInLateGame(state, _, events) {
  const offered = events.some(({ type, seat }) => type === 'offerOpened' && seat === 0)
  return offered && isLateGame({ ...state, turn: { seat: 0, hasRolled: false } })
}

async function rollForAnOffer(page) {
  await resumeSave(page)
  await primary(page).click()
  await page.getByTestId('skip-offer').waitFor()
}

const lateGame = { names: NAMES, until: offerInLateGame, stopShort: true }
const PICTURES = {
  table: { device: LAPTOP, save: lateGame, show: rollForAnOffer },
  finale: { device: LAPTOP, save: { names: NAMES, rules: { roundLimit: 30 }, until: isFinished }, show: resumeSave },
}

const wanted = process.argv.slice(2)
const isWanted = ([name]) => wanted.length === 0 || wanted.includes(name)

async function takePictures() {
  const browser = await chromium.launch(chromiumOptions())
  for (const [name, scene] of Object.entries(TV_SCENES).filter(isWanted)) {
    await takeTvPicture(browser, scene, { names: NAMES, phone: PHONE, path: `docs/images/${name}.jpg` })
  }
  for (const [name, { device, save, show }] of Object.entries(PICTURES).filter(isWanted)) {
    const host = await spawnHost()
    try {
      if (save) writeSavedGame(host.dataDir, save)
      const page = await browser.newPage({ locale: 'en', ...device })
      await page.goto(host.url)
      await show(page)
      await page.mouse.move(0, 0)
      await page.waitForTimeout(SHOW_MS)
      await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 })
      await page.close()
    } finally {
      await host.stop()
    }
  }
  await browser.close()
}

takePictures()
