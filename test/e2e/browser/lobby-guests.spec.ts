import { alteringHost } from './support/altered-host'
import { expect, test } from './support/fixtures'
import { chooseExit, chooseInMenu, hostRoom, startWithPhone, takeSeat } from './support/steps'

const rememberedName = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('k-popoly.settings')).name)

test('the host is asked before a guest is shut out', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, 'Freja'))
  await owner.getByTestId('add-bot').click()
  await expect(owner.getByText('1 watching')).toBeVisible()
  const question = owner.getByRole('dialog')
  await owner.getByTestId('leave-lobby').click()
  await expect(question).toContainText('One guest is still choosing a name')
  await owner.keyboard.press('Escape')
  await owner.getByTestId('start-game').click()
  await expect(question).toContainText('One guest is still choosing a name')

  await takeSeat(phone, 'Oscar')
  await expect(question).toContainText('Everyone has a seat now')
  await phone.getByTestId('add-person').click()
  await expect(question).toContainText('One guest is still choosing a name')
  await phone.keyboard.press('Escape')
  await expect(question).toContainText('Everyone has a seat now')
  await owner.getByTestId('start-confirm').click()

  await chooseExit(owner, 'stop')
  await owner.getByTestId('stop-confirm').click()
  await phone.getByTestId('do-agree').click()
  await owner.getByTestId('finale-leave').click()
  await expect(question).toContainText('no rematch')
  await owner.getByTestId('leave-confirm').click()
  await expect(phone.getByText('The host has closed the room')).toBeVisible()
})

test('a second Oscar is told apart, and the phone does not keep the number', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, 'Oscar'))
  await takeSeat(phone, 'Oscar')
  await expect(phone.getByTestId('notice')).toContainText('Oscar 2')
  await expect(owner.getByTestId('seat-name')).toHaveText(['Oscar', 'Oscar 2'])
  await phone.getByRole('button', { name: /^Change the name/ }).click()
  await phone.getByRole('radio', { name: 'Crown' }).check()
  await phone.getByTestId('take-seat').click()
  await expect(phone.getByRole('dialog')).toBeHidden()
  expect(await rememberedName(phone)).toBe('Oscar')
})

test('a removed guest’s code is of no use, and the others keep their seats', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  await owner.getByTestId('host-private').click()
  const link = await owner.getByTestId('invite-link').inputValue()
  const [unwanted, friend] = [await openPhone(link), await openPhone(link)]
  const oldLink = unwanted.url()
  await takeSeat(unwanted, 'Valdemar')
  await takeSeat(friend, 'Oscar')
  await owner.getByTestId('remove-player').first().click()
  await expect(owner.getByRole('dialog')).toContainText('new code')
  await owner.getByTestId('remove-confirm').click()
  await expect(friend.getByTestId('invite-link')).not.toHaveValue(link)

  await friend.reload()
  await expect(friend.getByTestId('seat')).toContainText('You')
  await unwanted.getByTestId('back-to-start').click()
  await unwanted.goto(oldLink)
  await expect(unwanted.getByTestId('join-problem')).toHaveAttribute('data-problem', /removed|wrongCode/)
})

test('a lobby survives a restart of the host', async ({ host, openOwner, openPhone }) => {
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, 'Freja'))
  await takeSeat(phone, 'Oscar')
  await host.stop('SIGKILL')
  await expect(phone.getByTestId('offline')).toBeVisible()
  await host.restart()
  for (const page of [owner, phone]) await expect(page.getByTestId('offline')).toBeHidden()
  await expect(phone.getByTestId('seat').nth(1)).toContainText('You')
  await owner.getByTestId('start-game').click()
  await expect(phone.getByTestId('table')).toBeVisible()
})

test('the host is not told that a game is saved while saving fails', async ({ openOwner, openPhone }) => {
  const before = alteringHost('room', ({ room }) => (room.savingFails = true))
  const { owner } = await startWithPhone({ openOwner: () => openOwner({ before }), openPhone })
  await chooseInMenu(owner, 'leave')
  await expect(owner.getByRole('dialog')).toContainText('The latest moves are not saved')
  await expect(owner.getByRole('dialog')).not.toContainText('is saved')
})
