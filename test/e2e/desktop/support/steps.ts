import { expect } from '@playwright/test'
import { chooseUnderMore, hostRoom, movesShown, primary, takeSeat } from '../../browser/support/steps'

export async function chooseInSettings(page, ...choices) {
  await page.getByTestId('open-settings').click()
  for (const choice of choices) await page.getByRole('radio', { name: choice }).check()
  await page.keyboard.press('Escape')
}

/** An app whose animations take no time. */
export async function openQuickApp(openApp, options) {
  const app = await openApp(options)
  await chooseInSettings(app.page, 'Instant')
  return app
}

export async function restart(openApp, app, signal) {
  app.child.kill(signal)
  await app.exited
  return openApp({ dataDir: app.dataDir, port: app.port })
}

export async function joinBy(page, invitation) {
  await page.getByTestId('join-input').fill(invitation)
  await page.getByTestId('join-submit').click()
}

export async function limitRounds(page, rounds) {
  await chooseUnderMore(page, 'quick')
  await page.getByTestId('house-rules').click()
  await page.getByTestId('rule-roundLimit').getByRole('textbox').fill(String(rounds))
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('rules-summary')).toContainText(`${rounds} rounds`)
}

/** Freja hosts in one window, and Oscar has joined by link in another. */
export async function twoWindowsInLobby(openApp) {
  const [host, guest] = [await openQuickApp(openApp), await openQuickApp(openApp)]
  await joinBy(guest.page, await hostRoom(host.page, 'Freja'))
  await takeSeat(guest.page, 'Oscar')
  return { host, guest }
}

/** Presses the primary button of whichever page has the turn, until all show the finale. Returns the clicks of each. */
export async function playToTheEnd(...pages) {
  const clicks = pages.map(() => 0)
  const offers = (page) => primary(page).and(page.locator(':not([data-action=wait])')).isVisible()
  async function next() {
    for (const [index, page] of pages.entries()) if (await offers(page)) return index
    const over = await Promise.all(pages.map((page) => page.getByTestId('finale').isVisible()))
    return over.every(Boolean) ? 'over' : null
  }
  for (;;) {
    let index
    await expect.poll(async () => (index = await next()), { intervals: [50] }).not.toBeNull()
    if (index === 'over') return clicks
    const before = await movesShown(pages[index])
    await primary(pages[index]).click()
    // After the last move the finale takes the table's place.
    await expect(pages[index].locator(`[data-testid=table][data-moves="${before}"]`)).toBeHidden()
    clicks[index]++
  }
}
