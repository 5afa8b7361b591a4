import { alteringHost } from './support/altered-host'
import { expectAccessible, expectNoOverflow } from './support/checks'
import { expect, test } from './support/fixtures'
import { chooseExit, chooseInMenu, hostRoom, playMove, primary, startWithPhone, takeSeat } from './support/steps'

const SMALLEST = { width: 320, height: 568 }

async function expectFitsAndAccessible(page) {
  await expectNoOverflow(page)
  await expectAccessible(page)
}

test('those who wait or watch wave and guess, and keep their points through a reload', async ({
  openOwner,
  openPhone,
  openDevice,
}) => {
  const { owner, phone, link } = await startWithPhone({ openOwner, openPhone }, { viewport: SMALLEST, language: 'da' })
  let dice
  const noteDice = ({ events }) => (dice = events.find(({ type }) => type === 'diceRolled')?.dice ?? dice)
  const watcher = await openDevice(link, { before: alteringHost('update', noteDice) })
  await expect(owner.getByTestId('cheer')).toBeHidden()
  for (const button of await phone.getByTestId('cheer').getByRole('button').all()) {
    const { width, height } = await button.boundingBox()
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44)
  }

  // Far more taps than the host lets a connection send.
  await expect(async () => {
    await phone.getByTestId('wave').evaluate((button) => Array.from({ length: 300 }, () => button.click()))
    await expect(owner.getByTestId('waving-fan')).toHaveText('Oscar', { timeout: 2000 })
  }).toPass()
  await expect(phone.getByTestId('notice')).toBeHidden()

  await phone.getByTestId('guess-low').tap()
  await expect(watcher.getByTestId('cheer')).toBeVisible()
  await watcher.keyboard.press('c')
  await expect(watcher.getByTestId('guess-high')).toHaveAttribute('aria-pressed', 'true')
  await expectFitsAndAccessible(phone)
  await watcher.getByTestId('guess-points').click()
  await expect(watcher.getByTestId('fan-name')).toHaveValue('Mandu')
  await watcher.getByTestId('fan-name').fill('<b>Mormor</b>')
  await watcher.keyboard.press('Enter')
  await expect(watcher.getByTestId('guesser')).toHaveText([/Oscar/, /<b>Mormor<\/b>/])
  await expectFitsAndAccessible(watcher)
  await watcher.keyboard.press('Escape')

  await playMove(owner)
  await expect(watcher.getByTestId('guess-high')).toHaveAttribute('aria-pressed', 'false')
  const sum = dice[0] + dice[1]
  await expect(phone.getByTestId('guess-caption')).toHaveText(sum < 7 ? `${sum}! +2 point` : `Det blev ${sum}. Igen?`)
  await expect(watcher.getByTestId('guess-points').locator('b')).toHaveText(sum > 7 ? '2' : '0')
  await expectFitsAndAccessible(phone)

  await phone.reload()
  await phone.getByTestId('guess-points').tap()
  await expect(phone.getByTestId('guesser').filter({ hasText: 'Oscar' })).toContainText(`${Number(sum < 7)} af 1`)
  await expectFitsAndAccessible(phone)
})

test('the phone with the remote starts, pauses and rematches, until it is taken back', async ({
  openOwner,
  openPhone,
}) => {
  const owner = await openOwner()
  const link = await hostRoom(owner, 'Freja')
  const phone = await openPhone(link, { reducedMotion: 'reduce' })
  await takeSeat(phone, 'Oscar')
  await expect(phone.getByTestId('start-game')).toBeHidden()
  await owner.getByTestId('lend-remote').selectOption({ label: 'Oscar' })
  await expect(phone.getByTestId('notice')).toContainText('You have the remote control')
  await expectFitsAndAccessible(owner)

  await owner.getByTestId('add-bot').click()
  await openPhone(link)
  await expect(phone.getByText('1 watching')).toBeVisible()
  await phone.getByTestId('start-game').tap()
  await expect(phone.getByRole('dialog')).toContainText('One guest is still choosing a name')
  await phone.getByTestId('start-confirm').tap()

  await chooseInMenu(phone, 'pause')
  await expect(owner.getByText('The game is paused.')).toBeVisible()
  await phone.getByTestId('do-resume').tap()
  await chooseExit(owner, 'stop')
  await owner.getByTestId('stop-confirm').click()
  await phone.getByTestId('do-agree').tap()
  await expect(phone.getByTestId('rematch')).toBeVisible()
  await expect(phone.getByTestId('back-to-lobby')).toBeHidden()
  await phone.getByTestId('rematch').tap()
  await expect(primary(phone)).toHaveAttribute('data-action', 'roll')

  await phone.getByTestId('game-menu').tap()
  await expect(phone.getByTestId('menu-pause')).toBeVisible()
  await expectFitsAndAccessible(phone)
  await owner.getByTestId('game-menu').click()
  await owner.getByTestId('lend-remote').selectOption({ label: 'Nobody' })
  await expect(phone.getByTestId('menu-pause')).toBeHidden()
})
