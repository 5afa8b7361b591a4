import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { boardToPack } from '../../../src/engine/board/export/board-pack'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { Client } from '../../support/client'
import { spawnHost } from '../../support/host-process'
import { writeSavedGame } from '../../support/late-game'
import { drawnJpeg, givePictures, PAINTS, withSegment } from '../../support/pictures'
import { button, openCopy, openShelf } from './support/editor-steps'
import { expect, test } from './support/fixtures'
import { file, green, groupIn, handOver, lightAt, pickFiles, striped, TURNED } from './support/pictures'
import { BROKEN_SOCKETS } from './support/no-socket'
import { resumeSave, startWithPhone } from './support/steps'

const STRIPES = ['red', 'lime', 'blue']
const flat = (colour) => drawnJpeg(() => colour, { side: 64, grain: 0 })
const sees = (page, ...where) => expect.poll(() => lightAt(page, ...where))
const picturesShown = (page) => page.locator('[data-group] img[src^="blob:"]')

function storedOn({ dataDir }) {
  const names = readdirSync(join(dataDir, 'pictures')).filter((name) => name.endsWith('.jpg'))
  return names.map((name) => readFileSync(join(dataDir, 'pictures', name)))
}

test('files as people have them are matched by name, previewed and stored small and bare', async ({
  host,
  openOwner,
}) => {
  const page = await openOwner()
  await page.getByTestId('host-game').click()
  await page.getByTestId('board-choice').click()
  await page.getByTestId('open-pictures').click()
  const claimsToBeHuge = await striped(page, 'png', [1, 1], ['red'])
  claimsToBeHuge.writeUInt32BE(200_000_000, 16)

  await pickFiles(page, button(page, 'Choose files'), [
    file('bts (1).JPG', withSegment(await striped(page, 'jpeg', [90, 90], STRIPES), 0xe1, TURNED)),
    file('stray_kids.png', await striped(page, 'png', [90, 90], ['transparent', 'white', 'transparent'])),
    file('itzy.png', await striped(page, 'png', [90, 90], ['transparent', 'black', 'transparent'])),
    file('Le Sserafím.webp', await striped(page, 'webp', [1, 1], ['blue'])),
    file('twice.avif', green('avif')),
    file('AESPA.gif', green('gif')),
    file('blackpink.jpg', await striped(page, 'jpeg', [8160, 6144], ['red'])),
    file('IMG_0042.jpg', drawnJpeg(PAINTS.noisy, { side: 1600, grain: 0 })),
    file('ive.heic', green('heic')),
    file('txt.svg', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')),
    file('nmixx.png', claimsToBeHuge),
  ])
  await expect(page.getByText('One picture has no group yet')).toBeVisible({ timeout: 60_000 })
  await expect(page.getByRole('alert')).toContainText([
    /txt.svg.*Save it as JPEG/,
    /ive.heic.*export it as JPEG/,
    /nmixx.png.*110 megapixels/,
  ])
  await groupIn(page, 'EXO').click()
  await button(page, 'Add 8 pictures').click()
  await expect(button(page, 'Choose files')).toBeVisible()
  await expect(picturesShown(page)).toHaveCount(8)

  await sees(page, 'BTS', 0.5, 0.1).toBe('r')
  await sees(page, 'BTS', 0.5, 0.9).toBe('b')
  await sees(page, 'Stray Kids', 0.1).toBe('')
  await sees(page, 'ITZY', 0.1).toBe('rgb')
  for (const [group, light] of Object.entries({ 'LE SSERAFIM': 'b', TWICE: 'g', aespa: 'g', BLACKPINK: 'r' }))
    await sees(page, group).toBe(light)
  for (const jpeg of storedOn(host)) {
    expect(jpeg.length).toBeLessThanOrEqual(110_000)
    expect(jpeg.includes('Aarhus')).toBe(false)
  }
  await button(page, 'Undo').click()
  await expect.poll(() => storedOn(host).length).toBe(0)
})

test('a picture is dropped, cropped, pasted over and removed, and each step is undone', async ({ host, openOwner }) => {
  const page = await openCopy(openOwner)
  await handOver(page.locator('[data-place="21"]'), 'drop', await striped(page, 'jpeg', [900, 300], STRIPES))
  await sees(page, 'BTS').toBe('g')

  async function crop(act) {
    await groupIn(page, 'BTS').click()
    await page.getByRole('application').hover()
    await act()
    await page.getByRole('dialog', { name: 'BTS' }).getByRole('button', { name: 'Save' }).click()
    await expect(page.getByRole('application')).toBeHidden()
  }
  await crop(async () => {
    await page.mouse.down()
    await page.mouse.move(1300, 400, { steps: 3 })
    await page.mouse.up()
  })
  await sees(page, 'BTS').toBe('r')
  await crop(async () => {
    await page.mouse.wheel(0, -2000)
    await expect(page.getByRole('slider')).toHaveValue('4')
    await page.getByRole('slider').fill('1')
    for (let press = 0; press < 50; press++) await page.getByRole('application').press('ArrowLeft')
  })
  await sees(page, 'BTS').toBe('b')

  await groupIn(page, 'BTS').hover()
  await handOver(page.locator('body'), 'paste', flat([255, 255, 0]))
  await sees(page, 'BTS').toBe('rg')
  await groupIn(page, 'BTS').click()
  await button(page, 'Remove').click()
  await expect(page.getByRole('application')).toBeHidden()
  await expect(picturesShown(page)).toHaveCount(0)
  expect(storedOn(host)).toEqual([])
  for (const light of ['rg', 'b', 'r', 'g']) {
    await page.keyboard.press('ControlOrMeta+z')
    await sees(page, 'BTS').toBe(light)
  }
})

test('the start screen leads to the pictures, and does not take a dropped one for a saved game', async ({
  openOwner,
}) => {
  const page = await openOwner()
  await page.getByTestId('start-pictures').click()
  await handOver(groupIn(page, 'BTS'), 'drop', flat([255, 0, 0]))
  await sees(page, 'BTS').toBe('r')
  await expect(page.getByTestId('import-dialog')).toHaveCount(0)
})

test('on a phone, a refusal comes into sight from the end of the list', async ({ openOwner }) => {
  const page = await openShelf(openOwner, { viewport: { width: 360, height: 640 } })
  await page.getByTestId('open-pictures').first().click()
  await pickFiles(page, groupIn(page, 'BTS'), [file('bts.heic', green('heic'))])
  await expect(page.getByRole('alert')).toBeInViewport()
})

test('a game that was saved before a picture was added shows it', async ({ host, openOwner }) => {
  writeSavedGame(host.dataDir)
  await givePictures(host.link, ['BTS'])
  const page = await openOwner()
  await resumeSave(page)
  await expect(page.getByTestId('tile-33').locator('img[src^="blob:"]')).toHaveJSProperty('naturalWidth', 240)
})

test('a picture whose group is on no board any more can be removed', async ({ host, openOwner }) => {
  await givePictures(host.link, ['My old band'])
  const page = await openShelf(openOwner)
  await page.getByTestId('open-pictures').first().click()
  await expect(groupIn(page, 'my old band').locator('img[src^="blob:"]')).toBeVisible()
  await groupIn(page, 'my old band').click()
  await button(page, 'Remove').click()
  await expect.poll(() => storedOn(host)).toEqual([])
})

test('a phone without a socket sees a picture come and go in the middle of a game', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const { phone } = await startWithPhone({ openOwner, openPhone }, { overHttp: true, before: BROKEN_SOCKETS.fails })
  const onTile = phone.getByTestId('tile-33').locator('img[src^="blob:"]')
  await givePictures(host.link, ['BTS'])
  await expect(onTile).toHaveJSProperty('naturalWidth', 240)
  const owner = await Client.connect(host.link)
  await owner.must({ type: 'removePicture', group: 'BTS' })
  owner.close()
  await expect(onTile).toHaveCount(0)
})

test('a camera’s photo that was put in a shared board is turned upright and made small', async ({
  host,
  openOwner,
}) => {
  const page = await openShelf(openOwner)
  const photo = withSegment(await striped(page, 'jpeg', [1500, 1500], STRIPES), 0xe1, TURNED)
  const pack = boardToPack(standardBoard(), new Map([[33, photo]]))
  await button(page, 'Import').click()
  await pickFiles(page, button(page, 'Choose a file'), [file('mine.zip', Buffer.from(pack))])
  await sees(page, 'BTS', 0.5, 0.1).toBe('r')
  await expect.poll(() => storedOn(host).map((jpeg) => jpeg.includes('Aarhus'))).toEqual([false])
})

test('a board travels with its pictures, and the other computer asks before it replaces one', async ({
  host,
  openOwner,
  openDevice,
}) => {
  await givePictures(host.link, ['BTS', 'EXO'], () => () => [255, 0, 0])
  const page = await openShelf(openOwner)
  await page
    .getByRole('button', { name: /^Export/ })
    .first()
    .click()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('The board with its pictures').click(),
  ])
  const pack = file(download.suggestedFilename(), readFileSync(await download.path()))

  const other = await spawnHost()
  try {
    await givePictures(other.link, ['BTS'], () => () => [0, 0, 255])
    const friend = await openShelf(() => openDevice(other.url))
    async function importPack() {
      await button(friend, 'Import').click()
      await pickFiles(friend, button(friend, 'Choose a file'), [pack])
      await expect(groupIn(friend, 'BTS')).toContainText('Replaces')
    }
    await importPack()
    expect(storedOn(other)).toHaveLength(1)
    await button(friend, 'Add only new ones').click()
    await sees(friend, 'BTS').toBe('b')
    await sees(friend, 'EXO').toBe('r')

    await friend.keyboard.press('Escape')
    await importPack()
    await button(friend, 'Add, and replace 1 of mine').click()
    await expect.poll(() => storedOn(other).map((jpeg) => jpeg.equals(storedOn(host)[0]))).toEqual([true])
  } finally {
    await other.stop()
  }
})
