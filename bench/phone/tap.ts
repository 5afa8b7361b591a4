import { setTimeout as sleep } from 'node:timers/promises'
import { median } from '../../src/engine/median'
import { primary } from '../../test/e2e/browser/support/steps'
import { Client, newKey } from '../../test/support/client'
import { writeSavedGame } from '../../test/support/late-game'
import { printRow } from '../report'
import { withPhones } from './phone'

const BUTTONS = { roll: 'Roll', endTurn: 'End turn' }
const TAPS_EACH = 11

/** A player looks before tapping. */
const REST_MS = 500
const LONGEST_MS = 10_000

export function benchTap() {
  return withPhones(async ({ host, gameUrl, bareUrl, newPhone }) => {
    const game = await newPhone(await seatInLateGame(host))
    await game.page.goto(gameUrl)
    const bare = await newPhone()
    await bare.page.goto(bareUrl)

    const times = { roll: [], endTurn: [], bare: [] }
    while (Object.keys(BUTTONS).some((action) => times[action].length < TAPS_EACH)) {
      await nextAction(game.page)
      await sleep(REST_MS)
      times.bare.push(await untilShown(bare))
      // A hint may have come up meanwhile, and moved the button.
      const action = await nextAction(game.page)
      const ms = await untilShown(game)
      times[action]?.push(ms)
    }
    for (const [action, name] of Object.entries(BUTTONS)) {
      const figures = { ours: median(times[action]), against: median(times.bare), unit: 'ms', atMost: 2 }
      printRow(`tap on ${name} to its frame, throttled 4 × / bare page`, figures)
    }
  })
}

/** Opens a late game whose six seats are all one phone's. Returns a script that makes a page remember them. */
async function seatInLateGame(host) {
  const key = newKey()
  const { file, room } = writeSavedGame(host.dataDir, { seats: Array(6).fill(key) })
  const owner = await Client.connect(host.link)
  await owner.must({ type: 'resumeGame', file })
  const visits = [{ key, host: null, room, admitted: true, staying: true, seenAt: Date.now() }]
  return `if (location.protocol === 'http:') localStorage['k-popoly.visits'] = '${JSON.stringify({ version: 1, visits })}'`
}

function nextAction(page) {
  return page
    .locator('[data-settled=true] [data-testid=primary-action]:not([data-action=wait])')
    .getAttribute('data-action')
}

async function untilShown({ page, throttled }) {
  const { x, y, width, height } = await primary(page).boundingBox()
  await page.evaluate('timeNextTap()')
  const ms = await throttled(async () => {
    await page.touchscreen.tap(x + width / 2, y + height / 2)
    return Promise.race([page.evaluate('tapShown'), sleep(LONGEST_MS, null, { ref: false })])
  })
  if (ms === null) throw new Error('A tap made no move')
  return ms
}
