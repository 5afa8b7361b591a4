import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RECORD_VERSION } from '../../../src/engine/record/record'
import { fairGame } from '../../engine/record/fair-game'
import { newKey } from '../../support/client'
import { CLI, scratchFolder, spawnHost } from '../../support/host-process'
import { isFinished, writeSavedGame } from '../../support/late-game'
import { expect, test } from './support/fixtures'
import { chooseExit, primary, resumeSave, startWithPhone } from './support/steps'

const verify = (file) => spawnSync(process.execPath, [CLI, 'verify', file], { encoding: 'utf8' })
const pick = (page, name, text) =>
  page.getByTestId('record-file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

async function agreeToStop(owner, phone) {
  await chooseExit(owner, 'stop')
  await owner.getByTestId('stop-confirm').click()
  await phone.getByTestId('do-agree').click()
}

test('a shared win, a rematch with new dice and the next player first, the way back to the lobby', async ({
  openOwner,
  openPhone,
}) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone }, { reducedMotion: 'reduce' })
  const seals = new Set()
  for (const [first, winners, next] of [
    [owner, 'Freja and Oscar', 'rematch'],
    [phone, 'Oscar and Freja', 'back-to-lobby'],
  ]) {
    await expect(primary(first)).toHaveAttribute('data-action', 'roll')
    await agreeToStop(owner, phone)
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText(`${winners} share the win!`)
    await expect(phone.getByTestId('finale')).toContainText('agreed to stop in round 1')
    await expect(phone.getByTestId('finale')).toContainText('Waiting for the host')
    await expect(phone.getByTestId('rematch')).toBeHidden()
    await expect(phone.getByTestId('dice-verdict')).toContainText(/Dice verified.*helped shake/)
    await phone.getByTestId('about-dice').click()
    seals.add(await phone.getByTestId('dice-commitment').textContent())
    await owner.getByTestId(next).dblclick()
  }
  expect(seals.size).toBe(2)
  await expect(phone.getByTestId('seat').first()).toContainText('Oscar')
})

test('confetti falls and is cleared away, but not under reduced motion; results outlast the host @full', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone }, { reducedMotion: 'reduce' })
  for (const page of [owner, phone]) {
    await page.evaluate(() => {
      const look = () => (window.sawConfetti ||= document.querySelector('canvas') !== null)
      new MutationObserver(look).observe(document.body, { childList: true })
    })
  }
  await agreeToStop(owner, phone)
  await expect.poll(() => owner.evaluate(() => window.sawConfetti)).toBe(true)
  await expect(owner.locator('canvas')).toHaveCount(0, { timeout: 60_000 })
  expect(await phone.evaluate(() => window.sawConfetti)).toBeFalsy()

  await owner.getByTestId('finale-leave').click()
  await owner.getByTestId('leave-confirm').click()
  await expect(phone.getByTestId('finale')).toContainText('The host has closed the room')
  await host.stop()
  await phone.getByTestId('watch-replay').click()
  await expect(phone.getByTestId('replay')).toBeVisible()
})

test('a record is exported, verified and replayed in a second copy', async ({ host, openOwner, openDevice }) => {
  const key = newKey()
  const names = ['../<b>Freja</b>', '../<b>Oscar</b>']
  const saved = writeSavedGame(host.dataDir, {
    seats: ['owner', key],
    names,
    rules: { roundLimit: 12 },
    until: isFinished,
  })
  const owner = await openOwner()
  await resumeSave(owner)
  await expect(owner.getByRole('heading', { level: 1 })).toHaveText(`${names[saved.state.outcome.winners[0]]} wins!`)
  const [download] = await Promise.all([owner.waitForEvent('download'), owner.getByTestId('export-record').click()])
  expect(download.suggestedFilename()).toMatch(/^k-popoly-[\d-]+-b-(Freja|Oscar)-b\.json$/)
  const file = join(scratchFolder(), download.suggestedFilename())
  await download.saveAs(file)
  const text = readFileSync(file, 'utf8')
  for (const secret of [key, host.link.owner, saved.room, 'KPXP', 'device']) expect(text).not.toContain(secret)
  expect(verify(file)).toMatchObject({ status: 0, stdout: expect.stringContaining(`(${saved.state.rolls})`) })

  const second = await spawnHost()
  try {
    const page = await openDevice(second.url)
    await page.getByTestId('open-record').click()
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByTestId('record-pick').click()])
    await chooser.setFiles(file)
    await expect(page.getByTestId('dice-verdict')).toHaveAttribute('data-status', 'verified')

    const replay = page.getByTestId('replay')
    await page.keyboard.press('ArrowRight')
    await expect(page.getByTestId('replay-lines')).toContainText(/Freja.* rolled/)
    await page.keyboard.press('PageUp')
    await expect(page.getByTestId('replay-round')).toHaveText('Round 2')
    await page.keyboard.press('End')
    await expect(replay).toHaveAttribute('data-moves', String(saved.moves))
    for (const [seat, { position }] of saved.state.players.entries()) {
      await expect(page.locator(`[data-seat="${seat}"]`)).toHaveAttribute('data-tile', String(position))
    }
    await page.getByTestId('tile-33').click()
    await expect(page.getByTestId('replay-lines')).toContainText(/^BTS\. /)
    await page.keyboard.press('ArrowLeft')
    await expect(replay).toHaveAttribute('data-moves', String(saved.moves - 1))
    await page.getByTestId('worth-graph').click()
    await expect(page.getByTestId('replay-round')).toHaveText(/Round [678]/)
    await page.getByTestId('replay-slider').fill(String(saved.moves - 2))
    await page.getByTestId('replay-slider').press('Space')
    await expect(replay).toHaveAttribute('data-moves', String(saved.moves))
  } finally {
    await second.stop()
  }

  writeFileSync(
    file,
    text.replace(/"roll":3,"dice":\[(\d)/, (_, die) => `"roll":3,"dice":[${(die % 6) + 1}`),
  )
  expect(verify(file)).toMatchObject({ status: 1, stdout: expect.stringContaining('roll 3 shows') })
  expect(verify('package.json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('not a K-POPOLY'),
  })
})

test('a file that is no record gets its message, and a dropped one that was altered a warning', async ({
  openOwner,
}) => {
  const page = await openOwner()
  await page.getByTestId('open-record').click()
  await pick(page, 'homework.txt', 'Dear diary')
  await expect(page.getByRole('alert').filter({ hasText: 'homework.txt' })).toContainText('not a K-POPOLY record')
  await pick(page, 'new.json', JSON.stringify({ ...fairGame(), version: RECORD_VERSION + 1 }))
  await expect(page.getByTestId('record-problem')).toContainText('newer K-POPOLY')

  const altered = fairGame()
  altered.moves[0][2].card = 'made-up'
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer()
    dragged.items.add(new File([text], 'game.json'))
    return dragged
  }, JSON.stringify(altered))
  await page.getByTestId('record-screen').dispatchEvent('drop', { dataTransfer })
  await expect(page.getByTestId('dice-verdict')).toContainText(/Warning.*card in roll 1/)
  await page.getByTestId('replay-forward').click()
  await expect(page.getByTestId('replay-lines')).toContainText('made-up')
  await page.keyboard.press('Escape')
  await page.getByTestId('record-close').click()
  await expect(page.getByTestId('play-solo')).toBeVisible()
})
