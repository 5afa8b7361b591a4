import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { finishedSave } from '../../main/host/league/evenings'
import { expectAccessible, expectNoOverflow, SIZES } from './support/checks'
import { expect, test } from './support/fixtures'
import { chooseExit, chooseInMenu, hostRoom, primary, takeSeat } from './support/steps'

const STILL = { reducedMotion: 'reduce' }

/** On the smallest phone, upright and on its side. */
async function expectFitsAndAccessible(page) {
  for (const size of [SIZES[2], SIZES[0]]) {
    await page.setViewportSize(size)
    await expectNoOverflow(page)
  }
  await expectAccessible(page)
}

/** The share of a picture's pixels that are close to a colour. */
function shareOf(picture, colour) {
  return picture.evaluate(async (image, colour) => {
    await image.decode()
    const { naturalWidth: width, naturalHeight: height } = image
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')
    pen.drawImage(image, 0, 0)
    const { data } = pen.getImageData(0, 0, width, height)
    let close = 0
    for (let at = 0; at < data.length; at += 4) close += colour.every((part, i) => Math.abs(data[at + i] - part) < 12)
    return close / (width * height)
  }, colour)
}

test('an evening: tonight’s score, photocards, albums and a picture, also once the host has gone', async ({
  host,
  openDevice,
  openOwner,
  openPhone,
}) => {
  test.slow()
  finishedSave(host.dataDir, 'earlier', { names: ['Mormor', 'Valdemar'] })
  const owner = await openOwner(STILL)
  const link = await hostRoom(owner, 'Freja')
  const phone = await openPhone(link, STILL)
  await takeSeat(phone, '<i>민지</i> 💜')
  await owner.getByTestId('start-game').click()

  async function agreeToStop() {
    await expect(primary(owner)).toBeVisible()
    await chooseExit(owner, 'stop')
    await owner.getByTestId('stop-confirm').click()
    await phone.getByTestId('do-agree').click()
  }

  await agreeToStop()
  await expect(phone.getByTestId('tonight')).toContainText('1 game')
  await expect(phone.getByTestId('tonight')).toBeInViewport({ ratio: 1 })
  await expect(phone.getByTestId('awards')).toBeInViewport()
  await owner.getByTestId('back-to-lobby').click()
  await expect(phone.getByTestId('lobby').getByTestId('tonight').getByRole('listitem')).toHaveText([
    /Freja.*1 win/,
    /<i>민지<\/i> 💜.*1 win/,
  ])
  await expect(owner.getByTestId('lobby').getByTestId('tonight')).toBeInViewport({ ratio: 1 })
  await expectFitsAndAccessible(phone)
  await owner.getByTestId('start-game').click()
  await chooseInMenu(phone, 'album')
  await expect(phone.getByTestId('album-progress')).toContainText('2 of 22 cards')
  await phone.keyboard.press('Escape')
  await agreeToStop()
  await expect(phone.getByTestId('tonight')).toContainText('2 games')

  const tv = await openDevice(link, { viewport: { width: 1920, height: 1080 }, ...STILL })
  await expect(tv.getByTestId('tonight')).toContainText('2 games')
  await owner.getByTestId('open-cards').click()
  await owner.getByTestId('turn-card').last().press('Enter')
  await tv.getByTestId('open-cards').click()
  await expect(tv.getByTestId('dealt-card')).toHaveText([/^Freja$/, /Freja.*for the win/, /민지/, /민지/])
  await expectAccessible(tv)
  await tv.close()
  await host.stop()

  await phone.getByTestId('open-cards').click()
  await expect(phone.getByTestId('dealt-card')).toHaveText(Array(2).fill(/민지.*Tap to turn it over/))
  await phone.getByTestId('turn-card').first().tap()
  await expect(phone.getByTestId('dealt-card').first()).toContainText('A gift for coming along')
  const group = await phone.getByTestId('dealt-card').locator('b').textContent()
  await expectFitsAndAccessible(phone)

  await phone.getByTestId('open-album').click()
  await expect(phone.getByTestId('have').filter({ has: phone.getByText(group, { exact: true }) })).toBeInViewport({
    ratio: 0.9,
  })
  await expect(phone.getByTestId('have').or(phone.getByTestId('missing'))).toHaveCount(22)
  await expect(phone.getByRole('radio')).toHaveCount(2)
  await expectFitsAndAccessible(phone)
  await phone.getByTestId('album-next').click()
  await expect(phone.getByTestId('missing')).toHaveCount(22)
  for (const dialog of ['album', 'turn-card']) {
    await phone.keyboard.press('Escape')
    await expect(phone.getByTestId(dialog).first()).toBeHidden()
  }

  const [download] = await Promise.all([phone.waitForEvent('download'), phone.getByTestId('save-picture').tap()])
  const picture = phone.getByTestId('picture')
  const bytes = readFileSync(await download.path())
  expect(download.suggestedFilename()).toMatch(/^k-popoly-[\d-]+-[\p{L}-]+\.png$/u)
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 1080])
  expect(await picture.getAttribute('src')).toBe(`data:image/png;base64,${bytes.toString('base64')}`)
  const [gold, awardCard, microphone] = [
    [255, 214, 92],
    [255, 250, 255],
    [98, 196, 255],
  ]
  for (const colour of [gold, awardCard, microphone]) expect(await shareOf(picture, colour)).toBeGreaterThan(0.0005)
  await expectFitsAndAccessible(phone)
})

test('the hall of fame counts old saves, and the owner renames, merges and removes', async ({ host, openOwner }) => {
  test.slow()
  const evenings = [
    ['Freja', 'Anne-Sofie Østergård'],
    ['FREJA', 'Oskar'],
    ['Freja', 'Oscar'],
  ]
  evenings.forEach((names, seed) => finishedSave(host.dataDir, `game ${seed}`, { names }))
  const page = await openOwner({ language: 'da', ...STILL })
  const famed = (name) => page.getByTestId('famed').filter({ hasText: name })
  await page.getByTestId('open-hall').click()
  await expect(page.getByTestId('famed')).toHaveCount(4)
  await expect(famed('Freja')).toContainText('i 3 spil')
  await expectFitsAndAccessible(page)

  await famed('Oskar').click()
  await expectFitsAndAccessible(page)
  await page.getByTestId('merge-person').click()
  await page.getByRole('radio', { name: 'Oscar' }).check()
  await expect(page.getByRole('dialog').last()).toContainText('Du kan fortryde det')
  await expectFitsAndAccessible(page)
  await page.getByTestId('confirm-name').click()
  await expect(famed('Oscar')).toContainText('i 2 spil')

  await famed('Oscar').click()
  await page.getByTestId('rename-person').click()
  await page.getByTestId('new-name').fill('x'.repeat(21))
  await expect(page.getByRole('alert')).toContainText('20')
  await page.getByTestId('new-name').fill('Far')
  await page.keyboard.press('Enter')
  await famed('Far').click()
  await page.getByTestId('remove-person').click()
  await expect(page.getByTestId('famed')).toHaveCount(3)
  await page.getByTestId('confirm-remove').click()
  await expect(page.getByTestId('famed')).toHaveCount(2)
  await expect(page.getByTestId('change')).toHaveText([/Far.* blev fjernet/, /Oscar.* omdøbt/, /Oskar.* slået sammen/])
  await expectFitsAndAccessible(page)
  await page.getByRole('button', { name: /^Fortryd: .*fjernet/ }).click()
  await expect(famed('Far')).toContainText('i 2 spil')
  await page.getByRole('button', { name: /^Fortryd: .*omdøbt/ }).click()
  await page.getByRole('button', { name: /^Fortryd: .*slået sammen/ }).click()
  await expect(famed('Oskar')).toContainText('i 1 spil')
  await page.getByTestId('close-hall').click()
  await expect(page.getByTestId('host-game')).toBeVisible()
})

test('an earlier game shows the guessing award that the league has kept', async ({ host, openOwner }) => {
  finishedSave(host.dataDir)
  const page = await openOwner(STILL)
  await page.getByTestId('open-hall').click()
  await expect(page.getByTestId('famed')).toHaveCount(2)
  await host.stop()
  const folder = join(host.dataDir, 'league', 'games')
  const path = join(folder, readdirSync(folder)[0])
  const bestGuessers = [{ id: 'a'.repeat(16), name: 'Mormor', token: 'star', seat: null, points: 7 }]
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), bestGuessers }))
  await host.restart()
  await page.reload()
  await page.getByTestId('saved-game').click()
  await expect(page.getByTestId('awards')).toContainText('Mormor')
})
