import { PRESETS } from '../../../src/engine/house-rules'
import { expectAccessible, expectFitsEverySize, expectNoOverflow } from './support/checks'
import { expect, test } from './support/fixtures'
import { hostRoom, movesShown, primary, takeSeat } from './support/steps'
import { sitDown } from './support/table'

test('solo play remembers Party, and reaches the first roll in two clicks', async ({ openOwner }) => {
  const page = await openOwner({ settings: { name: 'Freja' } })
  await expect(page.getByTestId('solo-preset')).toContainText('Classic')
  await page.getByTestId('solo-preset').click()
  await expectFitsEverySize(page)
  await expectAccessible(page)
  await page.getByTestId('preset-party').click()
  await page.keyboard.press('Escape')
  await page.reload()
  await expect(page.getByTestId('solo-preset')).toContainText('Party')

  await page.getByTestId('play-solo').click()
  await expect(page.getByTestId('table')).toContainText('Round 1 of 12')
  await expect(primary(page)).toHaveAttribute('data-action', 'roll')
  await primary(page).click()
  await expect.poll(() => movesShown(page)).toBeGreaterThan(0)
})

test('the lobby explains its presets, and a later rule can be turned on and off again @full', async ({
  openOwner,
  openPhone,
}) => {
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, 'Freja'), { language: 'da' })
  await takeSeat(phone, 'Oscar')
  await expect(owner.getByRole('group', { name: 'Kind of game' }).locator('label')).toHaveText([
    /^Classic.*20–75\+ min/,
    /^Party.*Always short.*20–30 min/,
    /^Mogul.*15–40 min/,
  ])
  await owner.getByTestId('preset-party').check()
  await expect(phone.getByTestId('preset-party')).toBeChecked()
  await expect(phone.getByTestId('rules-summary')).toContainText('Byttehandel')
  await expectFitsEverySize(owner)
  await expectAccessible(owner)

  await owner.getByTestId('preset-classic').check()
  await owner.getByTestId('house-rules').click()
  const buildLimit = owner.getByTestId('rule-buildLimit').getByRole('textbox')
  await buildLimit.fill('3')
  await buildLimit.blur()
  await expect(phone.getByTestId('rules-summary')).toHaveText('Byggegrænse: 3 niveauer')
  await buildLimit.fill('')
  await owner.getByTestId('rule-debts').getByRole('switch').click()
  await expect(phone.getByTestId('rules-summary')).toHaveText('Gæld')
  await owner.getByTestId('rule-debts').getByRole('switch').click()
  await expect(phone.getByTestId('preset-classic')).toBeChecked()
})

test('a Party game ends with awards of its own, and its replay shows an open auction', async ({ host, openOwner }) => {
  let bidAt
  function until(state, move) {
    if (move === 1) bidAt = null
    if (state.auction?.bid) bidAt = move
    return state.outcome && bidAt
  }
  const game = { seats: ['owner', 'normal', 'normal', 'normal'], rules: PRESETS.party, until }
  const { page } = await sitDown({ host, openOwner }, game, { viewport: { width: 360, height: 640 } })
  await expect(page.getByTestId('awards')).toContainText('Star of the shows')
  await expectNoOverflow(page)
  await page.getByTestId('watch-replay').click()
  await page.getByTestId('replay-slider').fill(String(bidAt))
  await expect(page.getByTestId('replay-business').first()).toContainText(/Auction of .* leads with/)
  await expect(page.getByTestId('replay-business').first()).toBeInViewport()
  await expectNoOverflow(page)
  await expectAccessible(page)
})
