import { expect } from '@playwright/test'

export async function takeSeat(page, name) {
  await page.getByTestId('name-input').fill(name)
  await page.getByTestId('take-seat').click()
  await expect(page.getByTestId('name-input')).toBeHidden()
}

/** Play solo on a device that has no name yet. */
export async function playFirstSolo(page) {
  await page.getByTestId('play-solo').click()
  await page.getByTestId('solo-go').click()
}

/** Knockout and Quick are under More. */
export async function chooseUnderMore(page, preset) {
  await page.getByTestId('more-presets').click()
  await page.getByTestId(`preset-${preset}`).check()
}

/** From the owner's start screen to an open lobby, with a seat if a name is given. Returns the invite link. */
export async function hostRoom(owner, name) {
  await owner.getByTestId('host-game').click()
  if (name) await takeSeat(owner, name)
  return owner.getByTestId('invite-link').inputValue()
}

/** An owner called Freja in seat 0 and a phone called Oscar in seat 1, at the table before the first roll. */
export async function startWithPhone({ openOwner, openPhone }, phoneOptions) {
  const owner = await openOwner()
  const link = await hostRoom(owner, 'Freja')
  const phone = await openPhone(link, phoneOptions)
  await takeSeat(phone, 'Oscar')
  await owner.getByTestId('start-game').click()
  await expect(primary(owner)).toHaveAttribute('data-action', 'roll')
  await expect(phone.getByTestId('table')).toBeVisible()
  return { owner, phone, link }
}

/** Opens the first saved game. Write it with `writeSavedGame(host.dataDir)` before the page is opened. */
export async function resumeSave(owner) {
  await owner.getByTestId('saved-game').first().click()
  await expect(owner.getByTestId('table').or(owner.getByTestId('finale'))).toBeVisible()
}

export async function chooseInMenu(page, entry) {
  await page.getByTestId('game-menu').click()
  await page.getByTestId(`menu-${entry}`).click()
}

/** Opens the exit dialog at 'stop' or 'give-up'. */
export async function chooseExit(page, way) {
  await chooseInMenu(page, 'leave')
  await page.getByRole('dialog').locator(`input[value="${way}"]`).check()
}

export async function leaveGame(page) {
  await chooseInMenu(page, 'leave')
  await page.getByTestId('leave-confirm').click()
}

export const primary = (page) => page.getByTestId('primary-action')

/** A button that spends pops arms only in sight, and Playwright would wait for that before it scrolls there. */
export async function inSight(button) {
  await button.evaluate((element) => element.scrollIntoView({ block: 'nearest' }))
  return button
}

export const movesShown = async (page) => Number(await page.getByTestId('table').getAttribute('data-moves'))

/** Presses the primary button once it offers something, and waits until the move is shown. Returns what it did. */
export async function playMove(page) {
  await expect(primary(page)).not.toHaveAttribute('data-action', 'wait')
  const [action, before] = [await primary(page).getAttribute('data-action'), await movesShown(page)]
  await primary(page).click()
  await expect.poll(() => movesShown(page)).toBeGreaterThan(before)
  return action
}

export async function playTurn(page) {
  while ((await playMove(page)) !== 'endTurn');
}
