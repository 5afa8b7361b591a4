import { openTable } from '../../support/client'
import { writeSavedGame } from '../../support/late-game'
import { alteringHost } from './support/altered-host'
import { expect, test } from './support/fixtures'
import { cutOff } from './support/no-socket'
import { chooseExit, resumeSave } from './support/steps'

const CASES = [
  ['another version', alteringHost('welcome', (welcome) => delete welcome.build), 'The host has another version'],
  ['a bad board', alteringHost('game', ({ game }) => game.board.tiles.pop()), 'The host sent a board that breaks'],
  ['a full disk', alteringHost('room', ({ room }) => (room.savingFails = true)), 'disk is full or failing'],
]

for (const [news, before, words] of CASES) {
  test(`a guest is told of ${news}`, async ({ host, openPhone }) => {
    const [owner] = await openTable(host.link)
    const phone = await openPhone(owner.room.invite.link, { before })
    await expect(phone.getByText(words)).toBeVisible()
  })
}

test('a guest who cannot reach the host is told what to try', async ({ host, openPhone }) => {
  const phone = await openPhone(`http://${host.link.host}/#room=${'a'.repeat(16)}`, { before: cutOff })
  await expect(phone.getByText('same Wi-Fi')).toBeVisible()
  await expect(phone.getByText('still open on the host')).toBeVisible()
  await phone.getByTestId('stop-waiting').click()
  await expect(phone.getByTestId('join-input')).toBeVisible()
})

test('the last person to be knocked out can ask to watch the bots', async ({ host, openOwner }) => {
  writeSavedGame(host.dataDir)
  // The question follows a knockout, which no click can bring about.
  const sent = []
  const asking = ({ room }) => Object.assign(room, { botsAlone: 'asking', decidesForBots: true })
  const owner = await openOwner({ before: alteringHost('room', asking, sent) })
  await resumeSave(owner)
  await owner.getByTestId('do-watch').click()
  await expect.poll(() => sent.find(({ type }) => type === 'watchBots')).toMatchObject({ on: true })
})

test('the last person to give up can watch the bots, and skip to the end', async ({ host, openOwner }) => {
  writeSavedGame(host.dataDir)
  const owner = await openOwner({ settings: { speed: 'normal' } })
  await resumeSave(owner)
  await chooseExit(owner, 'give-up')
  await owner.getByRole('dialog').getByRole('switch').check()
  await owner.getByTestId('give-up-confirm').click()
  await owner.getByTestId('banner-botsPlaying').getByTestId('do-finish').click()
  await expect(owner.getByTestId('finale')).toBeVisible()
})
