import { openTable } from '../../support/client'
import { writeSavedGame } from '../../support/late-game'
import { settle } from './support/checks'
import { expect, test } from './support/fixtures'
import { chooseInMenu, hostRoom, primary, resumeSave, takeSeat } from './support/steps'

test('a guest changes name and token, and the host shuffles the seats', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, 'Freja'))
  await takeSeat(phone, 'Oskar')
  await phone.getByRole('button', { name: 'Change the name or token of Oskar' }).click()
  await phone.getByRole('radio', { name: 'Crown' }).check()
  await takeSeat(phone, 'Oscar')
  await expect(owner.getByTestId('seat-name')).toHaveText(['Freja', 'Oscar'])
  await owner.getByRole('button', { name: 'Change the name or token of Freja' }).click()
  await expect(owner.getByRole('radio', { name: 'Crown (taken)' })).toBeDisabled()
  await owner.keyboard.press('Escape')

  // A fair shuffle may leave the order as it was.
  await expect(async () => {
    await owner.getByRole('button', { name: 'Shuffle' }).click()
    await expect(phone.getByTestId('seat-name')).toHaveText(['Oscar', 'Freja'], { timeout: 500 })
  }).toPass()
})

test('a player is told when the timer hands the turn to a bot, and time ends the game @full', async ({
  host,
  openPhone,
}) => {
  const [owner] = await openTable(host.link, { guests: 0, start: false, turnSeconds: 5 })
  await owner.must({ type: 'configure', rules: { ...owner.room.rules, timeLimit: 0.05 } })
  const phone = await openPhone(owner.room.invite.link)
  await takeSeat(phone, 'Oscar')
  await owner.must({ type: 'start' })
  await expect(phone.getByTestId('round')).toHaveText('Last round')
  await expect(phone.getByTestId('notice')).toContainText('Time is up')
  await expect(phone.getByTestId('finale')).toContainText(/time ran out/i)
  owner.close()
})

test('hints can be had again, and on a phone the notice leaves the board clear', async ({ host, openOwner }) => {
  writeSavedGame(host.dataDir)
  const page = await openOwner({ viewport: { width: 390, height: 844 }, settings: { seenHints: ['firstLap'] } })
  await resumeSave(page)
  await chooseInMenu(page, 'settings')
  await page.getByRole('button', { name: 'Show hints again' }).click()
  await settle(page)
  const [notice, start] = await Promise.all(['notice', 'tile-0'].map((id) => page.getByTestId(id).boundingBox()))
  expect(notice.y).toBeGreaterThan(start.y + start.height)
  expect(notice.y + notice.height).toBeLessThan((await primary(page).boundingBox()).y)
  const remembered = await page.evaluate(() => JSON.parse(localStorage.getItem('k-popoly.settings')))
  expect(remembered.seenHints).not.toContain('firstLap')
})
