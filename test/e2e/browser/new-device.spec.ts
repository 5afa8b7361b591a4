import { spawnOtherBuild } from '../../support/host-process'
import { expect, test } from './support/fixtures'
import { hostRoom, primary, startWithPhone } from './support/steps'

test('the host gives a seat that it has played from its own screen to a new phone', async ({
  openOwner,
  openPhone,
}) => {
  const { owner, phone, link } = await startWithPhone({ openOwner, openPhone })
  const inMenu = async (button) => {
    await owner.getByTestId('game-menu').click()
    await owner.getByTestId('menu-person').filter({ hasText: 'Oscar' }).getByTestId(button).click()
  }
  await phone.close()
  await inMenu('claim-seat')
  await owner.getByTestId('take-over-confirm').click()
  await inMenu('give-away')
  await owner.getByTestId('give-away-confirm').click()
  await expect(owner.getByTestId('invite-link')).toBeVisible()

  const newPhone = await openPhone(link)
  await expect(newPhone.getByTestId('banner-seatAway')).toContainText('Are you Oscar?')
  await newPhone.getByTestId('do-claim').click()
  await owner.getByTestId('do-allow').click()
  await newPhone.getByTestId('game-menu').click()
  await expect(newPhone.getByTestId('menu-person').filter({ hasText: 'Oscar' }).getByTestId('stand-in')).toBeVisible()
  await expect(primary(owner)).toHaveAttribute('data-action', 'roll')
})

test('the owner’s other browser finds an open lobby, and is told when the first closes it', async ({ openOwner }) => {
  const [first, other] = [await openOwner(), await openOwner()]
  await hostRoom(first, 'Freja')
  await other.getByTestId('open-lobby').filter({ hasText: 'Freja' }).click()
  await expect(other.getByTestId('seat-name')).toHaveText(['Freja'])
  await first.getByTestId('leave-lobby').click()
  await expect(other.getByTestId('join-problem')).toContainText('another of your windows')
})

test('tabs reload once when the host is updated, and keep their seats', async ({ host, openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  const loads = [0, 0]
  for (const [index, page] of [owner, phone].entries()) page.on('load', () => loads[index]++)
  await host.stop()
  Object.assign(host, await spawnOtherBuild({ dataDir: host.dataDir, port: host.port }))
  await expect.poll(() => loads).toEqual([1, 1])
  await expect(primary(owner)).toHaveAttribute('data-action', 'roll')
  await phone.getByTestId('game-menu').click()
  await expect(phone.getByTestId('menu-person').filter({ hasText: 'Oscar' }).getByTestId('stand-in')).toBeVisible()
  expect(loads).toEqual([1, 1])
})
