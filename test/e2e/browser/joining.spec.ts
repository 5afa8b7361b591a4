import { PRESETS } from '../../../src/engine/house-rules'
import { PROTOCOL_VERSION } from '../../../src/protocol/limits'
import { decodeRoomCode, encodeRoomCode } from '../../../src/protocol/room-code'
import { openTable } from '../../support/client'
import { spawnHost } from '../../support/host-process'
import { alteringHost } from './support/altered-host'
import { expect, onPhone, test } from './support/fixtures'
import { chooseExit, hostRoom, takeSeat } from './support/steps'

async function typeCode(page, code) {
  await page.getByTestId('join-input').fill(code)
  await page.getByTestId('join-submit').click()
}

test('a mistyped code and a wrong code are told apart, and the right one gets in', async ({ host, openPhone }) => {
  const [owner] = await openTable(host.link, { guests: 0, start: false, access: 'private' })
  const { code } = owner.room.invite
  const phone = await openPhone(`http://${host.link.host}/`)
  await expect(phone.getByTestId('join-input')).toBeVisible()
  await expect(phone.getByTestId('play-solo')).toBeHidden()

  await typeCode(phone, code.slice(0, -1))
  await expect(phone.getByRole('alert')).toContainText('typo')
  await typeCode(phone, encodeRoomCode({ ...decodeRoomCode(code), pin: code.startsWith('A') ? 'CCCC' : 'AAAA' }))
  await expect(phone.getByTestId('join-problem')).toContainText('No room here has that code')
  await phone.getByTestId('back-to-start').click()
  await typeCode(phone, code.toLowerCase().replaceAll('-', ' '))
  await takeSeat(phone, 'Oscar')

  await phone.reload()
  await expect(phone.getByTestId('seat').nth(1)).toContainText('You')
})

test('one click on a nearby game goes to its host and into its lobby', async ({ openOwner }) => {
  const neighbour = await spawnHost()
  try {
    const [{ room }] = await openTable(neighbour.link, { guests: 0, start: false })
    const hosts = [onPhone(neighbour.link.host)]
    const listed = { id: room.id, hostName: 'Mormor', seatsTaken: 1, access: 'open', started: false, hosts }
    // These tests send no multicast, so the room is put into the host's list.
    const before = alteringHost('nearby', ({ rooms }) => rooms.push({ ...listed, protocol: PROTOCOL_VERSION }))
    const page = await openOwner({ before })
    await expect(page.getByTestId('nearby-room')).toContainText(/Mormor.*1 of 6/)
    await page.getByTestId('nearby-room').click()
    await expect(page.getByTestId('seat-name')).toHaveText(['Player 0'])
  } finally {
    await neighbour.stop()
  }
})

test('a taken token, a full room and a started game each get their own message', async ({ host, openPhone }) => {
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const phone = await openPhone(owner.room.invite.link)
  await expect(phone.getByRole('radio', { name: 'Lightstick (taken)' })).toBeDisabled()
  await phone.getByRole('radio', { name: 'Bunny' }).check()
  await owner.must({ type: 'sit', name: 'Quicker', token: 'bunny' })
  await phone.getByTestId('name-input').fill('Oscar')
  await phone.getByTestId('take-seat').click()
  await expect(phone.getByRole('alert')).toContainText('Someone else has taken that token')

  for (let bot = 0; bot < 4; bot++) await owner.must({ type: 'addBot', level: 'easy' })
  await expect(phone.getByTestId('room-full')).toContainText('The room is full')
  await owner.must({ type: 'start' })
  await expect(phone.getByTestId('table')).toBeVisible()

  const late = await openPhone(owner.room.invite.link)
  await expect(late.getByTestId('banner-watching')).toContainText('already started')
})

test('names with markup, emoji, Hangul and direction marks stay text', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, '<img src=x> {n} @:a'))
  await phone.getByTestId('name-input').fill('x'.repeat(21))
  await phone.getByTestId('take-seat').click()
  await expect(phone.getByRole('alert')).toContainText('at most 20 characters')
  await takeSeat(phone, '민지 💜\u202e Rødgrød')
  for (const page of [owner, phone]) {
    await expect(page.getByTestId('seat-name')).toHaveText(['<img src=x> {n} @:a', '민지 💜 Rødgrød'])
  }

  await owner.getByTestId('start-game').click()
  await chooseExit(owner, 'stop')
  await owner.getByTestId('stop-confirm').click()
  await expect(phone.getByTestId('banner-stop')).toContainText('<img src=x> {n} @:a proposes to stop')
  await expect(phone.locator('img[src=x]')).toHaveCount(0)
})

test('the owner’s secret leaves the address bar and is remembered', async ({ host, openOwner, openDevice }) => {
  const owner = await openOwner()
  await expect(owner.getByText('Every move is saved')).toBeVisible()
  expect(owner.url()).toBe(`http://${host.link.host}/`)
  await owner.reload()
  await hostRoom(owner)

  const pretender = await openDevice(`http://${host.link.host}/#owner=guess`)
  await expect(pretender.getByTestId('notice')).toContainText('Only the host')
  await expect(pretender.getByTestId('play-solo')).toBeHidden()
})

test('a stale page that reloads itself is still the owner’s', async ({ openOwner }) => {
  const before = (page) =>
    page.routeWebSocket(/\/ws$/, (socket) => {
      const server = socket.connectToServer()
      server.onMessage((text) => socket.send(String(text).replace(/"build":"\w+"/, '"build":"another"')))
    })
  const owner = await openOwner({ before })
  await expect(owner.getByText('Every move is saved')).toBeVisible()
  expect(await owner.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('reload')
})

test('a computer’s browser offers the app, and copies the link on plain http', async ({ host, openDevice }) => {
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const { link, code } = owner.room.invite
  const guest = await openDevice(onPhone(link))
  const href = onPhone(`k-popoly://${host.link.host}/#code=${code}&room=${owner.room.id}`)
  await expect(guest.getByTestId('open-in-app')).toHaveAttribute('href', href)

  await guest.getByRole('button', { name: 'Copy the link' }).click()
  await guest.getByTestId('name-input').press('ControlOrMeta+v')
  await expect(guest.getByTestId('name-input')).toHaveValue(link)
})

for (const preset of ['classic', 'party']) {
  test(`a phone’s first load for ${preset} is at most 600 kB, all of it from the host`, async ({ host, openPhone }) => {
    const [owner] = await openTable(host.link, { guests: 0, start: false, rules: PRESETS[preset] })
    const requests = []
    const before = (page) => page.on('request', (request) => requests.push(request))
    const phone = await openPhone(owner.room.invite.link, { before, language: 'da' })
    await takeSeat(phone, 'Søren')
    await owner.must({ type: 'start' })
    await expect(phone.getByTestId('table')).toBeVisible()
    await phone.waitForLoadState('networkidle')

    const fetched = requests.filter((request) => !request.url().startsWith('data:'))
    const sizes = await Promise.all(fetched.map((request) => request.sizes()))
    const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0)
    console.log(`From the link to the table: ${bytes} bytes in ${fetched.length} requests`)
    expect(new Set(fetched.map((request) => new URL(request.url()).host))).toEqual(new Set([onPhone(host.link.host)]))
    expect(fetched.map((request) => request.resourceType())).toEqual(expect.arrayContaining(['script', 'font']))
    expect(bytes).toBeLessThanOrEqual(600_000)
  })
}

test('with several adapters the host can pick another, and is told if it has gone', async ({ openOwner }) => {
  // A host on loopback has one adapter, so a second is put into its list.
  const vpn = { name: 'tun0', address: '127.0.0.2', likely: false }
  const page = await openOwner({ before: alteringHost('room', ({ room }) => room.adapters.push(vpn)) })
  await hostRoom(page)
  await page.getByTestId('invite-help').click()
  await page.getByLabel('Try another network').selectOption({ label: 'tun0 (127.0.0.2), VPN or virtual' })
  await expect(page.getByText('This computer is no longer on that network.')).toBeVisible()
})
