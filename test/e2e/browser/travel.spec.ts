import { copyFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LIMITS } from '../../../src/protocol/limits'
import { REST_MS } from '../../../src/renderer/kit/ui/presses'
import { FROZEN_RECORD } from '../../engine/record/fair-game'
import { newKey } from '../../support/client'
import { scratchFolder, spawnHost } from '../../support/host-process'
import { isFinished, writeSavedGame } from '../../support/late-game'
import { expectAccessible, expectFitsEverySize } from './support/checks'
import { expect, test } from './support/fixtures'
import { playOn } from './support/party-guest'
import { chooseInMenu, playMove, resumeSave } from './support/steps'

const NAMES = ['Freja', 'Oscar', 'Mormor', '민지 💜']

async function exportFirst(owner) {
  const download = owner.waitForEvent('download')
  await owner.getByTestId('export-save').first().click()
  const path = join(scratchFolder(), (await download).suggestedFilename())
  await (await download).saveAs(path)
  return path
}

/** Drops a real file, as from a file manager. */
async function drop(page, file) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [file], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }
}

async function inviteLinkOn(owner) {
  await chooseInMenu(owner, 'invite')
  const link = await owner.getByTestId('invite-link').inputValue()
  await owner.keyboard.press('Escape')
  return link
}

/** A name that has just moved takes no tap, and a player then taps again. */
const tapName = (page, name) =>
  expect(async () => {
    const choice = page.getByTestId('choose-seat').filter({ hasText: name })
    await choice.click({ timeout: 5000 })
    await expect(choice).toBeHidden({ timeout: 5000 })
  }).toPass()

test('a game travels to another host, where three phones are let in at once @full', async ({
  host,
  openOwner,
  openDevice,
  openPhone,
}) => {
  test.slow()
  const seats = ['owner', newKey(), newKey(), newKey()]
  const until = ({ round, turn }) => round === 5 && turn.seat === 0
  writeSavedGame(host.dataDir, { seats, names: NAMES, rules: { roundLimit: 5 }, access: 'private', until })
  const home = await openOwner()
  const file = await exportFirst(home)
  expect(file).toMatch(/k-popoly-[\d-]+-Freja-Oscar-Mormor.*\.kpopoly$/)

  const away = await spawnHost()
  try {
    const owner = await openDevice(away.url, { hasTouch: true })
    await expect(owner.getByTestId('saves-status')).toContainText('Every move is saved')
    await drop(owner, file)
    await expect(owner.getByTestId('import-dialog')).toContainText('The game has arrived')
    await expectAccessible(owner)
    await owner.getByTestId('import-continue').click()
    await owner.getByTestId('do-chooseName').click()
    await tapName(owner, 'Freja')
    expect(await playMove(owner)).toBe('roll')

    const link = await inviteLinkOn(owner)
    const phones = []
    for (const name of NAMES.slice(1)) {
      const phone = await openPhone(link)
      await expect(phone.getByTestId('choose-seat')).toHaveText(NAMES.slice(1))
      if (phones.length === 0) await expectAccessible(phone)
      await tapName(phone, name)
      phones.push(phone)
    }
    await expect(owner.getByTestId('banner-claims')).toContainText('Oscar, Mormor, and 민지 💜')

    const joker = await openPhone(link)
    await tapName(joker, 'Mormor')
    await expect(owner.getByTestId('banner-claim')).toHaveText([/Someone else asks/, /Someone else asks/])
    await expectAccessible(owner)
    await owner.getByTestId('do-allowAll').click()
    await expect(phones[0].getByTestId('banner-claimSent')).toBeHidden()
    await expect(phones[2].getByTestId('banner-claimSent')).toBeHidden()
    const [number] = /\d\d/.exec(await phones[1].getByTestId('banner-claimSent').innerText())
    await expect(owner.getByTestId('banner-claims')).toBeHidden()
    // The banner has just moved up under the finger, which has to rest before it counts.
    await owner.waitForTimeout(REST_MS)
    await owner.getByTestId('banner-claim').filter({ hasText: number }).getByTestId('do-allow').click()
    await expect(joker.getByTestId('notice')).toHaveText('You did not get the seat.')
    await joker.close()

    await Promise.all([owner, ...phones].map((page) => playOn(page)))
    for (const page of [owner, ...phones]) {
      await expect(page.getByTestId('dice-verdict')).toHaveAttribute('data-status', 'verified')
    }

    await owner.getByTestId('finale-leave').click()
    await owner.getByTestId('leave-confirm').click()
    await home.getByTestId('import-file').setInputFiles(await exportFirst(owner))
    await expect(home.getByTestId('import-dialog')).toContainText('The game is up to date')
    await home.getByTestId('import-close').click()
    await expect(home.getByTestId('saved-game')).toHaveText([/won/])
  } finally {
    await away.stop()
  }
})

test('at a new address the phones tap their names, and one tap lets them in', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const seats = ['owner', newKey(), newKey()]
  writeSavedGame(host.dataDir, { seats, names: NAMES, until: ({ turn }) => turn.seat === 1 })
  const owner = await openOwner()
  await resumeSave(owner)
  const link = await inviteLinkOn(owner)
  const phones = [await openPhone(link, { language: 'da' }), await openPhone(link)]
  await expect(phones[0].getByTestId('seat-choice')).toContainText('Hvem er du?')
  await expectFitsEverySize(phones[0])
  await tapName(phones[0], 'Oscar')
  await tapName(phones[1], 'Mormor')
  await owner.getByTestId('do-allowAll').click()
  expect(await playMove(phones[0])).toBe('roll')
  await expect(phones[1].getByTestId('banner-claimSent')).toBeHidden()
})

test('two who share a phone both get their seats in a game that has travelled', async ({ openOwner, openPhone }) => {
  const [elsewhere, shared] = [scratchFolder(), newKey()]
  const until = ({ turn }) => turn.seat === 1
  const { file } = writeSavedGame(elsewhere, { seats: [shared, shared, 'easy'], names: NAMES, until })
  const owner = await openOwner()
  await owner.getByTestId('import-file').setInputFiles(join(elsewhere, 'saves', file))
  await owner.getByTestId('import-continue').click()
  const phone = await openPhone(await inviteLinkOn(owner))
  await tapName(phone, 'Freja')
  await owner.getByTestId('do-allow').click()
  await expect(owner.getByTestId('banner-awaited')).toContainText('Oscar')
  await expect(owner.getByTestId('do-sharesScreen')).toBeHidden()
  await phone.getByTestId('do-sharesScreen').click()
  await owner.getByTestId('do-allow').click()
  expect(await playMove(phone)).toBe('roll')
})

test('a wrong file is told what it is, and a large one gets through @full', async ({ host, openOwner }) => {
  const elsewhere = scratchFolder()
  const journal = readFileSync(join(elsewhere, 'saves', writeSavedGame(elsewhere).file))
  expect(journal.length).toBeGreaterThan(3 * LIMITS.messageBytes)
  const huge = join(elsewhere, 'huge.kpopoly')
  writeFileSync(huge, Buffer.alloc(LIMITS.importBytes + 1))
  const named = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })

  const owner = await openOwner()
  for (const [file, words] of [
    [named('<b>holiday.jpg', 'not a save'), 'not a saved game'],
    [named('empty.kpopoly', ''), 'not a saved game'],
    [FROZEN_RECORD, 'Open a record'],
    [named('chewed.kpopoly', String(journal).replace('"move":30,', '"move":31,')), 'damaged'],
    [named('newer.kpopoly', String(journal).replace('"version":4', '"version":9')), 'newer K-POPOLY'],
    [huge, 'The limit is 32 MB'],
  ]) {
    await owner.getByTestId('import-file').setInputFiles(file)
    await expect(owner.getByTestId('import-problem')).toContainText(words)
    if (file === huge) await expectAccessible(owner)
    await owner.getByTestId('import-close').click()
  }
  expect(readdirSync(host.dataDir)).not.toContain('saves')

  await owner.getByTestId('import-file').setInputFiles(named('late.jsonl', journal))
  await owner.getByTestId('import-continue').click()
  await expect(owner.getByTestId('table')).toBeVisible()
})

test('a long list says how many more there are, and is searched by name and date', async ({ host, openOwner }) => {
  const pathOf = (file) => join(host.dataDir, 'saves', file)
  const short = { seats: ['owner', 'easy'], rules: { roundLimit: 1 }, until: isFinished }
  const { file } = writeSavedGame(host.dataDir, short)
  for (let copy = 0; copy < 59; copy++) copyFileSync(pathOf(file), pathOf(`${copy}.jsonl`))
  const old = writeSavedGame(host.dataDir, { ...short, seed: 'old', names: ['Søren', 'Chloé'] })
  utimesSync(pathOf(old.file), new Date(2024, 4, 17), new Date(2024, 4, 17))

  const owner = await openOwner({ language: 'da' })
  const [rows, more] = [owner.getByTestId('saved-game'), owner.getByTestId('more-saves')]
  // How many rows are in sight depends on where their names and today's date wrap.
  await expect(more).toHaveText(/^(5\d|60) mere$/)
  await expect(rows).toHaveCount(20)
  await expectAccessible(owner)
  await expectFitsEverySize(owner)
  await expect(async () => {
    if (await more.isEnabled()) await more.click()
    await expect(more).toHaveText('Der er ikke flere', { timeout: 50 })
  }).toPass({ intervals: [0] })
  await expect(rows).toHaveCount(61)

  for (const text of ['SØREN chloe', '17. maj 2024', '17/5']) {
    await owner.getByTestId('search-saves').fill('ingen')
    await expect(owner.getByTestId('saves-status')).toHaveText('Ingen spil passer til det.')
    await owner.getByTestId('search-saves').fill(text)
    await expect(rows).toHaveText([/17\. maj 2024/])
  }
})
