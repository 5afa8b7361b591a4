import { PHONE_HOSTNAME } from '../../../support/chromium'
import { newKey } from '../../../support/client'
import { writeSavedGame } from '../../../support/late-game'
import { gameInShow } from '../../../support/saved-show'
import { expect } from './fixtures'
import { resumeSave } from './steps'

/** Opens a phone that has been in the saved game's room with `key`, as a seat's holder or as a watcher. */
export function returnByPhone({ host, openPhone }, saved, key, options = {}) {
  const visit = { key, host: null, room: saved.room, admitted: true, staying: true, seenAt: Date.now() }
  const remember = (json) => location.protocol === 'http:' && (localStorage['k-popoly.visits'] ??= json)
  const before = async (page) => {
    await page.addInitScript(remember, JSON.stringify({ version: 1, visits: [visit] }))
    await options.before?.(page)
  }
  return openPhone(`http://${PHONE_HOSTNAME}:${host.port}/`, { ...options, before })
}

/**
 * Brings a real host to the ready card of the show `name`. Give it the fixtures `{ host, openOwner, openPhone }`.
 * `phones` holds each phone's options for `openPhone`. The owner's screen is a 1080p TV, unless `ownSeats` gives it
 * seats, which come first. `owner` holds its options.
 */
export async function openShow(fixtures, name, options = {}) {
  const { phones = [{}], bots = ['normal', 'easy'], ownSeats = 0, owner: ownerOptions, ...game } = options
  const keys = phones.map(() => newKey())
  const seats = [...Array(ownSeats).fill('owner'), ...keys, ...bots]
  const saved = writeSavedGame(fixtures.host.dataDir, gameInShow(name, { seats, ...game }))
  const atPace = (device) => ({ ...device, settings: { speed: 'normal', ...device?.settings } })
  const size = ownSeats > 0 ? {} : { viewport: { width: 1920, height: 1080 } }
  const owner = await fixtures.openOwner(atPace({ ...size, ...ownerOptions }))
  await resumeSave(owner)
  const pages = await Promise.all(keys.map((key, index) => returnByPhone(fixtures, saved, key, atPace(phones[index]))))
  for (const page of [owner, ...pages]) await expect(page.locator(`[data-show="${name}"]`)).toBeVisible()
  return { owner, phones: pages, saved }
}

/** The show's Player, while it has a task. */
export const openStep = (page) => page.locator('[data-testid="show-act"][data-open="true"]')

/** Presses Ready on each, and waits until each has its first task. */
export async function beginShow(...pages) {
  await Promise.all(pages.map((page) => page.getByTestId('show-go').click()))
  await Promise.all(pages.map((page) => openStep(page).waitFor()))
}
