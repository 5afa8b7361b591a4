import { TOKENS } from '../../../src/protocol/room-view'
import { TOKEN_COLOURS } from '../../../src/renderer/kit/art/token-colours'
import { expectFitsAndReads, PLAIN_PARTY } from './support/deals'
import { expect, test } from './support/fixtures'
import { primary } from './support/steps'
import { sitDown } from './support/table'

const SECOND_TO_PICK = {
  rules: PLAIN_PARTY,
  seats: ['normal', 'owner', 'owner'],
  until: ({ turn, groups }) => turn.seat === 1 && !groups[33],
}

test('a bias is picked on the board, and the tile keeps the heart', async ({ host, openOwner }) => {
  const device = { viewport: { width: 360, height: 640 }, hasTouch: true, settings: { speed: 'normal' } }
  const { page, heard } = await sitDown({ host, openOwner }, SECOND_TO_PICK, device)
  await expect(page.getByTestId('bias-prompt')).toBeInViewport({ ratio: 1 })
  await expect(primary(page)).toHaveText(/Roll without bias/)

  await page.getByTestId('tile-33').tap()
  await expect(primary(page)).toHaveText(/Pick for 400/)
  expect(heard.update.state.groups[33]).toBeUndefined()
  await expect(primary(page)).toHaveAttribute('data-action', 'pick')
  await primary(page).dblclick({ delay: 150 })
  await expect(primary(page)).toHaveText(/^\s*Roll\s*R$/)
  expect(heard.update.state.players[1]).toMatchObject({ bias: 33, pops: 1100 })
  expect(heard.update.state.turn).toMatchObject({ seat: 1, hasRolled: false })

  await expect(page.getByTestId('tile-33')).toHaveAccessibleName(/Anne-Sofie Østergård picked it as their bias/)
  const heart = page.getByTestId('tile-33').locator('..').getByTestId('bias-heart')
  await expect(heart.locator(`[fill="${TOKEN_COLOURS[TOKENS[1]]}"]`)).toBeVisible()
})

test('the choice of a bias fits every screen @full', async ({ host, openOwner }) => {
  const { page } = await sitDown({ host, openOwner }, SECOND_TO_PICK, { language: 'da' })
  await expectFitsAndReads(page, [primary(page), page.getByTestId('bias-prompt'), page.getByTestId('suggest-bias')])
  await page.getByTestId('suggest-bias').click()
  await expect(primary(page)).toHaveAttribute('data-action', 'pick')
  await page.getByTestId('cancel-bias').click()
  await expect(primary(page)).toHaveText(/Slå uden bias/)
})
