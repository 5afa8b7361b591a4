import { staged } from '../../support/late-game'
import { expect, PHONE, test } from './support/fixtures'
import { pixelContrasts } from './support/pixel-contrast'
import { primary } from './support/steps'
import { sitDownToTrade } from './support/trading'

const AA = 4.5
const SHOWN = ['offer', 'trade-asked', 'primary-action', 'skip-offer', 'tab-now', 'player-0', 'turn-banner', 'tile-12']

/** The ways in which a browser or a system paints the page in colours of its own. */
const MODES = {
  'a dark high-contrast theme': { media: { forcedColors: 'active', colorScheme: 'dark' } },
  'a light high-contrast theme': { media: { forcedColors: 'active', colorScheme: 'light' } },
  // With a light preference Chromium darkens even a page that says that it is dark already.
  'a forced dark mode': { media: { forcedColors: 'none', colorScheme: 'light' }, darkened: true },
}

test('the dice, an offer and a tile can be read in a browser’s own colours', async ({ host, openOwner }) => {
  const groups = { 1: { owner: 0, level: 0 }, 12: { owner: 1, level: 2 } }
  const until = staged({ players: [{ position: 33 }], groups, turn: { offer: 33 }, dice: [4, 6] })
  const { page, offer } = await sitDownToTrade(
    { host, openOwner },
    { viewport: PHONE, deviceScaleFactor: 2 },
    { until },
  )
  await offer({ pops: 100 }, { tiles: [1] })
  await expect(primary(page)).toHaveAttribute('data-action', 'buy')
  const texts = page.getByTestId(new RegExp(`^(${SHOWN.join('|')})$`))
  await expect(texts).toHaveCount(SHOWN.length)
  const parts = texts.or(page.getByTestId('dice').locator('svg:visible'))
  await expect(parts).toHaveCount(SHOWN.length + 2)

  const browser = await page.context().newCDPSession(page)
  for (const [mode, { media, darkened = false }] of Object.entries(MODES)) {
    await page.emulateMedia(media)
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: darkened })
    const faint = (await pixelContrasts(page, parts)).filter(({ contrast }) => !(contrast >= AA))
    expect.soft(faint, `under ${mode}`).toEqual([])
  }
})
