import { expectAccessible, expectFitsEverySize } from './support/checks'
import { expect, test } from './support/fixtures'
import { chooseExit, playMove, playTurn } from './support/steps'

test('a first game asks once, says how it is won, and is finished from the menu', async ({ openOwner }) => {
  const page = await openOwner()
  await page.getByTestId('play-solo').click()
  await expect(page.getByTestId('solo-name')).toHaveValue('Superfan')
  await expect(page.getByTestId('preset-classic')).toBeChecked()
  await page.getByRole('radio', { name: 'Bunny' }).check()
  await page.getByTestId('solo-name').fill('Freja')
  await page.keyboard.press('Enter')

  await expect(page.getByTestId('banner-goal')).toContainText('How to win: Be the last one left.')
  await expect(page.getByTestId('player-0')).toContainText('Freja')
  const boxOf = (figure) => page.getByTestId('player-0').locator(figure).boundingBox()
  const [pops, worth] = [await boxOf('.pops'), await boxOf('.worth')]
  expect(worth.y, 'the net worth stands under the pops').toBeGreaterThan(pops.y + pops.height - 1)
  await playTurn(page)
  await expect(page.getByTestId('banner-goal')).toBeHidden()

  await chooseExit(page, 'stop')
  await expectFitsEverySize(page)
  await expectAccessible(page)
  await page.getByTestId('stop-confirm').click()
  await page.getByTestId('finale-leave').click()

  await page.reload()
  await page.getByTestId('play-solo').click()
  expect(await playMove(page)).toBe('roll')
  await expect(page.getByTestId('player-0')).toContainText('Freja')
})
