import { PRESETS } from '../../../src/engine/house-rules'
import { expectFitsAndReads, joinAsRival } from './support/deals'
import { expect, test } from './support/fixtures'
import { inSight, primary } from './support/steps'
import { sitDown, staged } from './support/table'
import { RIVAL, SMALL_PHONE } from './support/trading'

test('a drawn card is seen, and a choreo is aimed beside Roll and leaves the dice alone', async ({
  host,
  openOwner,
}) => {
  const players = [{ hand: ['choreo', 'concert'], position: 20 }, {}]
  const until = staged({ players, round: 1, dice: [4, 4], groups: { 24: { owner: 1, level: 1 } }, turn: { seat: 1 } })
  const { page } = await sitDown({ host, openOwner }, { rules: PRESETS.party, seats: ['owner', 'owner'], until })
  await primary(page).click()
  await expect(page.getByTestId('turn-pass')).toContainText('New card!')
  await expect(page.getByTestId('hand').getByRole('button')).toHaveCount(3)

  await page.getByTestId('card-choreo').click()
  await page.getByTestId('tile-24').click()
  await expect(page.getByTestId('card-result')).toContainText('120 pops in rent')
  const play = page.getByTestId('play-choreo-4')
  await expectFitsAndReads(page, [primary(page), play, page.getByTestId('tile-24')])
  await inSight(play)
  await play.click()

  await expect(page.getByTestId('player-0')).toHaveAttribute('data-pops', '1380')
  await expect(page.getByTestId('turn-pass')).toContainText('4 steps')
  await expect(page.getByTestId('dice')).toHaveCount(0)
})

test('a small phone that is hit by a card still shows what its player has left', async ({ host, openOwner }) => {
  const players = [{ pops: 30, hand: ['viral'] }, { hand: ['concert'] }, {}, {}]
  const turn = { seat: 1, hasRolled: false, rollDue: true }
  const until = staged({ players, groups: { 33: { owner: 1, level: 3 } }, turn })
  const game = { rules: PRESETS.party, seats: ['owner', RIVAL, 'normal', 'easy'], until }
  const { page, saved } = await sitDown({ host, openOwner }, game, { ...SMALL_PHONE, language: 'da' })
  const rival = await joinAsRival(host, saved, RIVAL)
  await rival.play(1, { type: 'play', card: 'concert', tile: 33, to: 0 })

  await expect(page.getByTestId('hit')).toBeInViewport({ ratio: 1 })
  await expect(page.getByTestId('hint')).toBeInViewport({ ratio: 1 })
  await expect(page.locator('[data-anchor="purse-0"]')).toBeInViewport({ ratio: 1 })
  await page.getByTestId('hit-close').tap()
  await expect(page.getByTestId('player-0')).toBeInViewport({ ratio: 1 })
})
