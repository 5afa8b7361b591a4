import { Client, openTable } from '../../support/client'
import { expectAccessible, expectFitsEverySize } from './support/checks'
import { expect, test } from './support/fixtures'
import { chooseExit, hostRoom, playMove, playTurn, primary, startWithPhone, takeSeat } from './support/steps'

/** A guest without a screen, with a seat for each name. */
async function guestAt(host, link, seats) {
  const guest = await Client.connect({ host: host.link.host })
  await guest.join({ code: link.split('code=')[1] })
  for (const [name, token] of Object.entries(seats)) await guest.must({ type: 'sit', name, token })
  return guest
}

test('the host is asked before taking a seat, and its holder can ask for it back', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await playTurn(owner)
  const address = phone.url()
  await phone.goto('about:blank')
  await owner.getByTestId('game-menu').click()
  await owner.getByTestId('claim-seat').click()
  await expect(owner.getByRole('dialog')).toContainText('Oscar will be played from this screen')
  await expect(primary(owner)).toHaveAttribute('data-action', 'wait')
  await owner.getByTestId('take-over-confirm').click()
  await expect(primary(owner)).toHaveAttribute('data-action', 'roll')

  await phone.goto(address)
  await phone.getByTestId('do-claimBack').click()
  await expect(owner.getByTestId('banner-claim')).toContainText('That device had the seat before')
  await owner.getByTestId('do-allow').click()
  expect(await playMove(phone)).toBe('roll')
})

test('a phone that has lost two seats is told of both, and says no once', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, 'Freja'))
  await takeSeat(phone, 'Oscar')
  await phone.getByTestId('add-person').click()
  await takeSeat(phone, 'Mormor')
  const address = phone.url()
  await phone.goto('about:blank')
  await owner.getByTestId('claim-seat').first().click()
  await owner.getByTestId('take-over-confirm').click()
  await expect(owner.getByTestId('claim-seat')).toHaveCount(0)

  await phone.goto(address)
  await expect(phone.getByTestId('banner-seatLost')).toContainText('plays as Oscar and Mormor')
  await phone.getByTestId('do-noThanks').click()
  await expect(phone.getByTestId('banner-seatLost')).toBeHidden()
})

test('two who ask for a device’s seats are told apart, also after a reload @full', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const owner = await openOwner()
  const link = await hostRoom(owner, 'Freja')
  const flat = await guestAt(host, link, { Oscar: 'bunny', Mormor: 'crown' })
  const rival = await guestAt(host, link, { Valdemar: 'headphones' })
  await owner.getByTestId('start-game').click()
  await expect(owner.getByTestId('table')).toBeVisible()
  flat.close()

  const phone = await openPhone(link)
  await phone.getByTestId('choose-seat').first().click()
  await phone.getByTestId('do-withdrawClaim').click()
  await expect(phone.getByTestId('do-chooseName')).toBeVisible()
  await expect(phone.getByTestId('notice')).toHaveCount(0)
  await phone.getByTestId('do-chooseName').click()
  await phone.getByTestId('choose-seat').first().click()
  const [number] = /\d\d/.exec(await phone.getByTestId('banner-claimSent').innerText())
  await rival.must({ type: 'claimSeat', player: rival.room.players[1].id })

  await owner.reload()
  await expect(owner.getByTestId('banner-claimByPlayer')).toContainText('Valdemar asks to play as Oscar and Mormor')
  await expect(owner.getByTestId('banner-claim')).toContainText(`number ${number} asks to play as Oscar and Mormor`)
  await expectAccessible(owner)
  await expectFitsEverySize(owner)
  await owner.getByTestId('banner-claim').getByTestId('do-allow').click()
  await playTurn(owner)
  await playTurn(phone)
  expect(await playMove(phone)).toBe('roll')
})

test('an away seat is handed over in the lobby, and on the finale', async ({ host, openOwner, openPhone }) => {
  const owner = await openOwner()
  const link = await hostRoom(owner, 'Freja')
  const flat = await guestAt(host, link, { Oscar: 'bunny' })
  flat.close()
  const phone = await openPhone(link)
  await phone.getByTestId('do-claim').click()
  await expectAccessible(owner)
  await owner.getByTestId('do-allow').click()
  await expect(phone.getByTestId('seat').nth(1)).toContainText('You')

  await owner.getByTestId('start-game').click()
  await chooseExit(owner, 'stop')
  await owner.getByTestId('stop-confirm').click()
  await phone.getByTestId('do-agree').click()
  await expect(phone.getByTestId('finale')).toBeVisible()
  await phone.close()
  const next = await openPhone(link)
  await next.getByTestId('do-claim').click()
  await owner.getByTestId('do-allow').click()
  await owner.getByTestId('back-to-lobby').click()
  await expect(next.getByTestId('seat').filter({ hasText: 'Oscar' })).toContainText('You')
})

test('leaving in one of two tabs keeps the seat for the other', async ({ host, openPhone }) => {
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const phone = await openPhone(`http://${host.link.host}/`)
  await phone.getByTestId('join-input').fill(owner.room.invite.code)
  await phone.getByTestId('join-submit').click()
  await takeSeat(phone, 'Oscar')
  const tab = await phone.context().newPage()
  await tab.goto(phone.url())
  await tab.getByTestId('leave-lobby').click()
  await expect(tab.getByTestId('join-input')).toBeVisible()
  await phone.reload()
  await expect(phone.getByTestId('seat').nth(1)).toContainText('You')
})
