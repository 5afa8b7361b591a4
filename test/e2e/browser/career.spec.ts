import { staged } from '../../support/late-game'
import { isWonByPerson, stageSave } from '../../support/stage-save'
import { expectAccessible, expectNoOverflow, SIZES } from './support/checks'
import { expect, test } from './support/fixtures'
import { playMove, primary, resumeSave } from './support/steps'
import { expectReadFromTheSofa, FULL_HD } from './support/tv'

/** Only the last rival's turn is left, and it cannot change who wins. */
const NEARLY_WON = { pace: 'instant', until: isWonByPerson, stopShort: true }

test('two stages of a career, across a restart of the host', async ({ host, openOwner }) => {
  stageSave(host.dataDir, 'trainee', NEARLY_WON)
  const page = await openOwner({ reducedMotion: 'reduce' })
  const reached = page.getByTestId('goals').locator('[data-reached="true"]')
  await page.getByTestId('open-career').click()
  await expect(page.getByTestId('stage-practice-room')).toHaveAttribute('data-state', 'locked')
  await page.getByTestId('play-stage').click()
  await page.getByTestId('career-name').fill('Freja')
  await page.keyboard.press('Enter')
  await page.getByTestId('continue-stage').click()

  await expect(page.getByTestId('stage-result')).toContainText('Trainee is won!')
  await expect(page.getByTestId('finale-leave')).toBeInViewport({ ratio: 1 })
  const stars = await reached.count()
  await page.getByTestId('open-cards').click()
  await expect(page.getByTestId('dealt-card')).toHaveCount(2 + stars)
  await page.getByTestId('turn-card').last().click()
  await expect(page.getByTestId('dealt-card').last()).toContainText('An extra card for a new star')
  await page.keyboard.press('Escape')
  await page.getByTestId('next-stage').click()
  await expect(page.getByTestId('lesson')).toContainText('New: Levels.')
  await expect(page.getByTestId('goals').getByRole('listitem')).toHaveCount(3)
  await expect(reached).toHaveCount(0)
  await playMove(page)

  await host.stop()
  await host.restart()
  const later = await openOwner({ reducedMotion: 'reduce', settings: { name: 'freja' } })
  await page.close()
  await later.getByTestId('open-career').click()
  await expect(later.getByTestId('career')).toContainText(`${stars} of 36 stars`)
  await later.getByTestId('continue-stage').click()
  await expect(primary(later)).toBeVisible()
  await expect(later.getByTestId('goals')).toContainText('Build a group to level 5')

  stageSave(host.dataDir, 'practice-room', NEARLY_WON)
  const phone = await openOwner({ reducedMotion: 'reduce', viewport: SIZES[0], settings: { name: 'Freja' } })
  await later.close()
  await phone.getByTestId('open-career').click()
  await phone.getByTestId('continue-stage').click()
  await expect(phone.getByTestId('stage-result')).toContainText('Practice room is won!')
  await phone.getByTestId('finale-leave').click()
  await expect(phone.getByTestId('stage-debut')).toHaveAttribute('data-state', 'open')
  await expect(phone.getByTestId('stage-card')).toContainText('New: Bias.')
  await expect(phone.getByTestId('lesson')).toBeInViewport({ ratio: 1 })
  await expectNoOverflow(phone)
  await expectAccessible(phone)
})

test('a small phone keeps the goals and the net worth in sight while one can build', async ({ host, openOwner }) => {
  const mayBuild = staged({ round: 5, groups: { 1: { owner: 0, level: 0 } }, players: [{ position: 1 }] })
  stageSave(host.dataDir, 'trainee', { until: mayBuild })
  const phone = await openOwner({ language: 'da', viewport: SIZES[0] })
  await resumeSave(phone)
  await expect(phone.getByTestId('build-offer')).toBeVisible()
  await expect(phone.getByTestId('goals')).toBeInViewport({ ratio: 1 })
  await expect(phone.getByTestId('player-0').locator('.worth')).toBeInViewport({ ratio: 0.9 })
})

test('a stage opens with its goals in sight, on a small phone and on a TV', async ({ host, openOwner }) => {
  stageSave(host.dataDir, 'music-show', { until: (_state, move) => move === 1, stopShort: true })
  const phone = await openOwner({ language: 'da', viewport: SIZES[0] })
  await resumeSave(phone)
  await expect(phone.getByTestId('goals')).toBeInViewport({ ratio: 1 })

  const tv = await openOwner({ language: 'da', viewport: FULL_HD, settings: { layout: 'tv' } })
  await resumeSave(tv)
  await expect(tv.getByTestId('goals')).toContainText('Vind 2 shows')
  await expect(tv.getByTestId('lesson')).toBeVisible()
  await expectReadFromTheSofa(tv)
})
