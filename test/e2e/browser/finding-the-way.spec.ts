import { readFileSync } from 'node:fs'
import { expectAccessible, expectFitsEverySize } from './support/checks'
import { openCopy } from './support/editor-steps'
import { expect, test } from './support/fixtures'
import { chooseExit, hostRoom, playTurn, primary, startWithPhone } from './support/steps'

test('a mangled invitation reaches the lobby, and a wrong path the game', async ({ openOwner, openPhone }) => {
  const link = await hostRoom(await openOwner(), 'Freja')
  const phone = await openPhone(link.replace('#', '%23'))
  await expect(phone.getByTestId('lobby')).toBeVisible()
  await expect(phone.locator('html')).toHaveAttribute('translate', 'no')
  const { origin, hash } = new URL(phone.url())
  const code = new URLSearchParams(hash.slice(1)).get('code')

  // Leaving takes the invite out of the address bar, and Back does not bring it in again.
  await phone.getByRole('button', { name: 'Settings' }).click()
  await phone.keyboard.press('Escape')
  await phone.getByTestId('leave-lobby').click()
  await expect(phone).toHaveURL(`${origin}/`)
  await phone.getByRole('button', { name: 'Settings' }).click()
  await phone.goBack()
  await expect(phone.getByRole('dialog')).toBeHidden()
  await expect(phone).toHaveURL(`${origin}/`)

  await phone.goto(`${origin}/some/wrong/path`)
  await expect(phone.getByTestId('join-input')).toBeVisible()
  await phone.getByTestId('join-input').fill(`Kom nu: “${origin}/%23code=${code}”.`)
  await phone.keyboard.press('Enter')
  await expect(phone.getByTestId('lobby')).toBeVisible()

  for (const path of [`/lobby?fbclid=x#code=${code}%22`, `/?code=${code}).`]) {
    const other = await openPhone(origin + path)
    await expect(other.getByTestId('lobby'), path).toBeVisible()
    await other.close()
  }
})

test('Back goes out through the editor one step at a time, also after a reload', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await page.reload()
  await page.getByRole('button', { name: 'Export' }).click()
  for (const closed of [page.getByRole('dialog'), page.getByTestId('tile-1'), page.getByTestId('editor')]) {
    await expect(closed).toBeVisible()
    await page.goBack()
    await expect(closed).toBeHidden()
  }
  await expect(page.getByTestId('play-solo')).toBeVisible()
})

test('a replay shows pops, keeps its keys, and outlasts a rematch', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await playTurn(owner)
  await chooseExit(owner, 'give-up')
  await owner.getByTestId('give-up-confirm').click()
  await phone.getByTestId('watch-replay').click()
  const replay = phone.getByTestId('replay')
  await expect(phone.getByTestId('replay-pops-0')).toHaveText('1,500')

  await phone.getByTestId('replay-forward').click()
  await phone.getByRole('heading', { name: 'Replay' }).click()
  await phone.keyboard.press('End')
  await expect(replay.getByRole('listitem').first()).toContainText('Bankrupt')
  await phone.getByTestId('replay-back').click()
  await phone.keyboard.press('Home')
  await phone.keyboard.press('Space')
  await expect(replay).not.toHaveAttribute('data-moves', '0')
  await phone.keyboard.press('Home')

  // The first turn moves on to the phone, whose keys stay with the replay.
  await owner.getByTestId('rematch').click()
  await expect(phone.getByTestId('replay-news')).toContainText('It is your turn')
  await expectAccessible(phone)
  await phone.keyboard.press('r')
  const downloading = phone.waitForEvent('download')
  await phone.getByTestId('replay-save').click()
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('"resigned"')
  await expectFitsEverySize(phone)
  await phone.goBack()
  await expect(replay).toBeHidden()
  await expect(primary(phone)).toHaveAttribute('data-action', 'roll')
})
