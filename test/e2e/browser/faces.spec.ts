import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { groupColour } from '../../../src/renderer/kit/art/group-colours'
import { Client } from '../../support/client'
import { givePictures, PAINTS, STANDARD_GROUPS } from '../../support/pictures'
import { staged } from '../../support/late-game'
import { settle } from './support/checks'
import { expect, LAPTOP, PHONE, test } from './support/fixtures'
import { pixelContrasts } from './support/pixel-contrast'
import { hueMisses, showsThrough } from './support/pixel-colours'
import { sitDown } from './support/table'

const AA = 4.5
const DEVICE = { deviceScaleFactor: 2, reducedMotion: 'reduce' }
const GROUPS = standardBoard().tiles.flatMap((tile, number) => (tile.kind === 'group' ? { ...tile, number } : []))

/** Six owners at every level, and two groups for sale. The tokens stand on Start, so none is in the way. */
const groups = Object.fromEntries(
  GROUPS.slice(2).map(({ number }, index) => [number, { owner: index % 6, level: Math.min(5, index % 7) }]),
)
const LATE_GAME = { until: staged({ groups }) }

const photos = (page) => page.locator('.ring .group-face.photo')
const tiles = (page) => page.locator('.ring .face.group')

/** Gives every group the same picture, and waits until the board shows it. */
async function paintAll(host, page, paint) {
  const addresses = () => photos(page).evaluateAll((all) => all.map((image) => image.naturalWidth === 240 && image.src))
  const [before] = await addresses()
  await givePictures(host.link, STANDARD_GROUPS, () => paint)
  await expect.poll(async () => (await addresses()).filter((now) => now && now !== before).length).toBe(22)
  await settle(page)
}

for (const [layout, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${layout}, no picture hides a name, price, level, owner or set`, async ({ host, openOwner }) => {
    const { page } = await sitDown({ host, openOwner }, LATE_GAME, { ...DEVICE, viewport })
    await page.getByTestId('tile-1').click()
    const deed = page.getByTestId('inspector').locator('.details')
    // A button to build lies over its tile's rent, and shows that itself.
    const facts = tiles(page)
      .locator('.name, .figure:not(:has(> .build) *), .marks:has(path:first-child:not([d=""]))')
      .or(page.locator('.ring .build .rent'))
      .or(deed.locator('h3, .price, dd'))
    const owners = tiles(page).locator('.owner, .pinned')
    await expect(owners).toHaveCount(20)

    async function expectSetsPlainest(over) {
      const misses = await hueMisses(
        page,
        tiles(page),
        GROUPS.map(({ colour }) => groupColour(colour)),
      )
      const drowned = GROUPS.flatMap(({ name }, index) => (misses[index] <= 30 ? [] : `${name}: ${misses[index]}° off`))
      expect.soft(drowned, `sets over ${over}`).toEqual([])
    }

    await expectSetsPlainest('emblems')
    const shots = []
    for (const paint of ['white', 'black', 'noisy']) {
      await paintAll(host, page, PAINTS[paint])
      const contrasts = await pixelContrasts(page, facts, { byHiding: true })
      const faint = contrasts.filter(({ contrast }) => !(contrast >= AA))
      expect.soft(faint, `facts over ${paint}`).toEqual([])
      await expectSetsPlainest(paint)
      shots.push(await page.screenshot())
    }
    expect(await showsThrough(facts.or(owners), shots)).toEqual([])
    expect(await showsThrough(photos(page).first(), shots)).toHaveLength(1)
  })
}

test('a picture that is damaged on the disk gives way to the emblem', async ({ host, openOwner }) => {
  await givePictures(host.link, STANDARD_GROUPS.slice(0, 2))
  const owner = await Client.connect(host.link)
  await owner.must({ type: 'listPictures' })
  writeFileSync(join(host.dataDir, 'pictures', `${owner.last.pictures.pictures[0].hash}.jpg`), 'no picture')
  owner.close()
  const { page } = await sitDown({ host, openOwner }, LATE_GAME)
  const faceOf = ({ number }) => page.getByTestId(`tile-${number}`).locator('.group-face')
  await expect(faceOf(GROUPS[1])).toHaveAttribute('src', /^blob:/)
  await expect(faceOf(GROUPS[0])).toHaveAttribute('src', /^data:image\/svg/)
  await expect(faceOf(GROUPS[0])).toHaveJSProperty('naturalWidth', 400)
})
