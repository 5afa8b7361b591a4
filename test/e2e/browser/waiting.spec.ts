import { newKey, openTable } from '../../support/client'
import { writeSavedGame } from '../../support/late-game'
import { expectAccessible, expectFitsEverySize } from './support/checks'
import { expect, test } from './support/fixtures'
import {
  chooseExit,
  chooseInMenu,
  hostRoom,
  leaveGame,
  movesShown,
  playMove,
  primary,
  resumeSave,
  startWithPhone,
  takeSeat,
} from './support/steps'
import { SMALL_PHONE } from './support/trading'

test('a pause outlasts a restart, and Leave and Continue', async ({ host, openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await chooseInMenu(owner, 'pause')
  await expect(phone.getByTestId('banner-paused')).toBeVisible()
  await host.stop('SIGKILL')
  await expect(phone.getByTestId('banner-reconnecting')).toBeVisible()
  await host.restart()
  for (const page of [owner, phone]) await expect(page.getByTestId('banner-paused')).toBeVisible()

  await expect(owner.getByTestId('banner-paused')).toContainText('You have paused')

  await leaveGame(owner)
  await expect(phone.getByTestId('banner-hostAway')).toBeVisible()
  await resumeSave(owner)
  await expect(phone.getByTestId('banner-paused')).toBeVisible()
  await owner.getByTestId('do-resume').click()
  expect(await playMove(owner)).toBe('roll')
})

test('a continued game shows its invite, and waits until the host says so @full', async ({
  host,
  openOwner,
  openPhone,
}) => {
  writeSavedGame(host.dataDir, { seats: [newKey(), 'owner'], until: (state) => state.round === 2 })
  const owner = await openOwner()
  await resumeSave(owner)
  await expect(owner.getByTestId('banner-invite').getByRole('img', { name: /QR code/ })).toBeVisible()
  await expectAccessible(owner)
  await expectFitsEverySize(owner)
  await owner.getByTestId('do-enlarge').click()
  const link = await owner.getByTestId('invite-link').inputValue()
  await expect(owner.getByTestId('banner-invite')).toContainText(await owner.getByTestId('invite-code').innerText())
  await owner.keyboard.press('Escape')

  const watcher = await openPhone(link)
  for (const page of [owner, watcher]) await expect(page.getByTestId('banner-awaited')).toContainText('waits for Freja')
  await expect(watcher.getByTestId('do-standIn')).toHaveCount(0)
  await owner.getByTestId('do-standIn').click()
  await expect(primary(owner)).toHaveAttribute('data-action', 'roll')
  await expect(owner.getByTestId('banner-invite')).toBeHidden()
})

test('a host on a small phone sees the whole invite of a continued game', async ({ host, openOwner }) => {
  writeSavedGame(host.dataDir, { seats: [newKey(), 'owner'], access: 'private', until: (state) => state.round === 2 })
  const owner = await openOwner({ ...SMALL_PHONE, language: 'da' })
  await resumeSave(owner)
  await expect(owner.getByTestId('banner-inviteBrief')).toBeInViewport({ ratio: 1 })
  await owner.getByTestId('do-showQr').click()
  await expect(owner.getByRole('dialog').getByRole('img', { name: /QR/ })).toBeInViewport({ ratio: 1 })
})

test('a bot plays for the last person on request, and accounts for itself @full', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  const link = await hostRoom(owner)
  const phone = await openPhone(link)
  await takeSeat(phone, 'Oscar')
  await owner.getByTestId('add-bot').click()
  await owner.getByTestId('start-game').click()
  await expect(primary(phone)).toHaveAttribute('data-action', 'roll')
  const address = phone.url()
  await phone.goto('about:blank')
  await expect(owner.getByTestId('banner-deserted')).toContainText('waits for Oscar')

  await owner.getByTestId('do-standIn').click()
  await expect(owner.getByTestId('banner-unattended')).toContainText(/10 rounds.*Oscar/)
  expect(await movesShown(owner)).toBeGreaterThan(20)

  await phone.goto(address)
  const report = phone.getByTestId('banner-standInReport')
  await expect(report).toContainText(/A bot played \d+ turns for Oscar.*You now have [\d,]+ pops?/)
  await expectFitsEverySize(phone)
  await playMove(phone)
  await expect(report).toBeHidden()
})

test('someone who is there is asked for a sign of life, and no bot is said to play', async ({ openOwner }) => {
  const owner = await openOwner()
  await hostRoom(owner, 'Freja')
  await owner.getByTestId('add-bot').click()
  await owner.getByTestId('start-game').click()
  await owner.getByTestId('game-menu').click()
  await owner.getByTestId('stand-in').click()
  await owner.keyboard.press('Escape')
  await expect(owner.getByTestId('banner-unattended')).toBeVisible()
  await expect(owner.getByTestId('banner-standIn')).toBeHidden()
  await owner.getByTestId('do-here').click()
  await playMove(owner)
})

test('every screen names an away player, who is not asked about stopping', async ({ host, openPhone }) => {
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const phone = await openPhone(owner.room.invite.link)
  await takeSeat(phone, 'Oscar')
  await owner.must({ type: 'start' })
  await expect(phone.getByTestId('table')).toBeVisible()
  owner.close()
  await expect(phone.getByTestId('banner-away')).toContainText('Player 0 is away')

  await chooseExit(phone, 'stop')
  await expect(phone.getByRole('dialog')).toContainText('will not be asked')
  await phone.getByTestId('stop-confirm').click()
  await expect(phone.getByTestId('finale')).toBeVisible()
})

test('only the host can skip the bots’ game, and not during a pause', async ({ openOwner, openPhone }) => {
  const owner = await openOwner({ settings: { speed: 'normal' } })
  const link = await hostRoom(owner)
  for (let bot = 0; bot < 2; bot++) await owner.getByTestId('add-bot').click()
  await owner.getByTestId('start-game').click()
  const watcher = await openPhone(link)
  await expect(watcher.getByTestId('banner-botsPlaying')).toBeVisible()
  await expect(watcher.getByTestId('do-finish')).toHaveCount(0)

  await chooseInMenu(owner, 'pause')
  await expect(owner.getByTestId('banner-paused')).toBeVisible()
  await expect(owner.getByTestId('do-finish')).toHaveCount(0)
  await owner.getByTestId('do-resume').click()
  await owner.getByTestId('do-finish').click()
  await expect(watcher.getByTestId('finale')).toBeVisible()
})

test('a phone that waits is told when the save is deleted', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await playMove(owner)
  await leaveGame(owner)
  await expect(phone.getByTestId('banner-hostAway')).toBeVisible()
  await expect(phone.getByTestId('turn-banner')).toContainText('to play')
  await owner.getByTestId('delete-save').click()
  await owner.getByTestId('delete-save-confirm').click()
  await expect(phone.getByTestId('join-problem')).toHaveAttribute('data-problem', 'gone')
})
