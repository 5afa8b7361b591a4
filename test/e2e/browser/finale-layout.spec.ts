import { FROZEN_RECORD } from '../../engine/record/fair-game'
import { isFinished, writeSavedGame } from '../../support/late-game'
import { expectAccessible, expectFitsEverySize, expectNoOverflow, SIZES, tagged } from './support/checks'
import { expect, test } from './support/fixtures'
import { resumeSave } from './support/steps'

const [SMALL_PHONE, , SIDEWAYS, , LAPTOP] = SIZES

for (const [language, sizes] of Object.entries({ da: [SMALL_PHONE, LAPTOP], en: [SIDEWAYS] })) {
  async function expectFitsAndAccessible(page) {
    await expectFitsEverySize(page)
    for (const size of sizes) {
      await page.setViewportSize(size)
      await expectAccessible(page)
    }
  }

  test(`the finale, the dice page and the replay of six players fit and are accessible in ${language} @full`, async ({
    host,
    openOwner,
  }) => {
    test.slow()
    writeSavedGame(host.dataDir, { rules: { roundLimit: 40, startingPops: 10_000 }, until: isFinished })
    const page = await openOwner({ language, reducedMotion: 'reduce' })
    await resumeSave(page)
    await expect(page.getByTestId('awards').getByRole('listitem')).toHaveCount(6)
    for (const size of SIZES) {
      await page.setViewportSize(size)
      await expect(page.getByTestId('rematch')).toBeInViewport({ ratio: 1 })
      await expect(page.getByTestId('dice-verdict').locator('strong')).toBeInViewport({ ratio: 1 })
    }
    await page.locator('summary').click()
    await expectFitsAndAccessible(page)

    await page.getByTestId('about-dice').click()
    await expectFitsAndAccessible(page)
    await page.keyboard.press('Escape')

    await page.getByTestId('watch-replay').click()
    await page.getByTestId('replay-slider').fill('500')
    await expectFitsAndAccessible(page)
    for (const size of [...SIZES, { width: 640, height: 360 }]) {
      await page.setViewportSize(size)
      await expect(page.getByTestId('replay-play')).toBeInViewport({ ratio: 1 })
    }
  })

  test(`opening a record fits and is accessible in ${tagged(language)}`, async ({ openOwner }) => {
    const page = await openOwner({ language })
    await page.getByTestId('open-record').click()
    await page.getByTestId('record-file').setInputFiles('package.json')
    await expect(page.getByTestId('record-problem')).toBeVisible()
    await expectFitsAndAccessible(page)
    await page.getByTestId('record-file').setInputFiles(FROZEN_RECORD)
    await expect(page.getByTestId('dice-verdict')).toBeVisible()
    await expectFitsEverySize(page)
  })
}

test('a low phone has a card’s caption, the picture’s hint, and the replay’s board and controls in sight', async ({
  host,
  openOwner,
}) => {
  writeSavedGame(host.dataDir, { seats: ['owner', 'normal'], rules: { roundLimit: 12 }, until: isFinished })
  const page = await openOwner({ viewport: { width: 640, height: 360 }, hasTouch: true, reducedMotion: 'reduce' })
  const expectInSight = (locator) => expect(locator).toBeInViewport({ ratio: 0.99, timeout: 5000 })
  await resumeSave(page)
  await page.getByTestId('open-cards').click()
  await expectInSight(page.getByTestId('turn-card'))
  await expectInSight(page.getByText('Tap to turn it over'))
  await page.keyboard.press('Escape')
  await page.getByTestId('save-picture').click()
  await expectInSight(page.getByTestId('picture'))
  await expectInSight(page.getByText('Press and hold the picture'))
  await page.keyboard.press('Escape')

  async function expectWholeReplay() {
    for (const id of ['replay-slider', 'replay-roundBack', 'replay-play', 'replay-roundForward']) {
      await expectInSight(page.getByTestId(id))
    }
    await expectInSight(page.locator('.board'))
    await expectNoOverflow(page)
  }
  await page.setViewportSize({ width: 568, height: 320 })
  await expectNoOverflow(page)
  await page.getByTestId('watch-replay').click()
  await expectWholeReplay()
  await page.keyboard.press('Escape')

  await page.getByTestId('finale-leave').click()
  await page.getByTestId('open-record').click()
  await page.getByTestId('record-file').setInputFiles(FROZEN_RECORD)
  await expectInSight(page.getByTestId('dice-verdict'))
  await expectWholeReplay()
})

test('a laptop gives the awards and the graph half of the finale', async ({ host, openOwner }) => {
  writeSavedGame(host.dataDir, { rules: { roundLimit: 5 }, until: isFinished })
  const page = await openOwner({ viewport: LAPTOP })
  await resumeSave(page)
  expect((await page.getByTestId('awards').boundingBox()).width).toBeGreaterThan(0.4 * LAPTOP.width)
})
