import { openTable } from '../../support/client'
import { expect, test } from './support/fixtures'
import { chooseInMenu, movesShown, playMove, playTurn, primary, startWithPhone, takeSeat } from './support/steps'

test('a phone on plain http joins, plays, reloads mid-turn and plays on', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  expect(await phone.evaluate(() => isSecureContext)).toBe(false)
  await playTurn(owner)
  expect(await playMove(phone)).toBe('roll')
  const moves = await movesShown(phone)

  await phone.reload()
  await expect.poll(() => movesShown(phone)).toBe(moves)
  await playTurn(phone)
  await owner.reload()
  expect(await playMove(owner)).toBe('roll')
})

test('after the host is killed, everyone is back without a touch', async ({ host, openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await playTurn(owner)
  const moves = await movesShown(owner)
  await host.stop('SIGKILL')
  await expect(phone.getByTestId('banner-reconnecting')).toBeVisible()

  await host.restart()
  await expect(phone.getByTestId(/^banner-(?!goal)/)).toHaveCount(0)
  expect(await movesShown(phone)).toBe(moves)
  await playTurn(phone)
  await expect(primary(owner)).toHaveAttribute('data-action', 'roll')
})

test('a guest waits while the game is put away, and returns when it is continued', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await playTurn(owner)
  await chooseInMenu(owner, 'leave')
  await owner.getByTestId('leave-confirm').click()
  await expect(phone.getByTestId('banner-hostAway')).toBeVisible()
  await phone.reload()
  await expect(phone.getByTestId('waiting')).toHaveAttribute('data-reason', 'notOpen')

  await owner.getByTestId('saved-game').click()
  expect(await playMove(phone)).toBe('roll')
})

test('a roll whose answer dies in an open socket is played once', async ({ openOwner, openPhone }) => {
  const sockets = []
  const before = (page) =>
    page.routeWebSocket(/\/ws$/, (client) => {
      const socket = { deaf: false, commands: [] }
      const server = client.connectToServer()
      sockets.push(socket)
      server.onMessage((message) => socket.deaf || client.send(message))
      client.onMessage((message) => {
        if (JSON.parse(message).type === 'command') socket.commands.push(JSON.parse(message).prompt)
        server.send(message)
      })
      // The host is never told that this one is dead.
      client.onClose(() => {})
    })
  const { owner, phone } = await startWithPhone({ openOwner, openPhone }, { before })
  await playTurn(owner)
  await expect(primary(phone)).toHaveAttribute('data-action', 'roll')
  const moves = await movesShown(phone)

  const dying = sockets.at(-1)
  dying.deaf = true
  await primary(phone).click()
  await expect.poll(() => movesShown(owner)).toBe(moves + 1)
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

  await expect.poll(() => sockets.at(-1) !== dying && sockets.at(-1).commands).toEqual(dying.commands)
  await expect.poll(() => movesShown(phone)).toBe(moves + 1)
  await playMove(phone)
  await expect.poll(() => movesShown(owner)).toBe(moves + 2)
})

test('the host hands an away seat to a new device', async ({ openOwner, openPhone }) => {
  const { owner, phone, link } = await startWithPhone({ openOwner, openPhone })
  await playTurn(owner)
  await phone.close()
  await expect(owner.getByTestId('banner-away')).toContainText('Oscar is away')

  const borrowed = await openPhone(link)
  await borrowed.getByTestId('do-claim').click()
  await owner.getByTestId('do-refuse').click()
  await expect(borrowed.getByTestId('notice')).toContainText('You did not get the seat')
  await borrowed.getByTestId('do-claim').click()
  await owner.getByTestId('do-allow').click()
  expect(await playMove(borrowed)).toBe('roll')
})

test('a tab that waits for an old game does not draw another away from a new one', async ({ host, openPhone }) => {
  const [old] = await openTable(host.link, { guests: 0, start: false })
  const waiting = await openPhone(old.room.invite.link)
  await takeSeat(waiting, 'Oscar')
  await old.must({ type: 'start' })
  await expect(waiting.getByTestId('table')).toBeVisible()
  await old.must({ type: 'closeRoom' })

  const [next] = await openTable(host.link, { guests: 0, start: false })
  const tab = await waiting.context().newPage()
  await tab.goto(new URL('/', waiting.url()).href)
  await tab.getByTestId('stop-waiting').click()
  await tab.getByTestId('join-input').fill(next.room.invite.code)
  await tab.getByTestId('join-submit').click()
  await takeSeat(tab, 'Mormor')
  await waiting.reload()
  await expect(waiting.getByTestId('waiting')).toHaveAttribute('data-reason', 'notOpen')
  await tab.reload()
  await expect(tab.getByTestId('seat').nth(1)).toContainText(/Mormor.*You/)
})
