import { newKey } from '../../support/client'
import { writeSavedGame } from '../../support/late-game'
import { MOGUL } from './support/deals'
import { expect, test } from './support/fixtures'
import { playOn } from './support/party-guest'
import { hostRoom, movesShown, primary, resumeSave, takeSeat } from './support/steps'

const TV = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' }
const CALM = { reducedMotion: 'reduce' }
const AFTER_THE_PLACES = { timeout: 60_000 }

test.describe.configure({ timeout: 600_000 })

async function expectVerifiedEnd(pages) {
  for (const page of pages) {
    await expect(page.getByTestId('dice-verdict')).toHaveAttribute('data-status', 'verified', AFTER_THE_PLACES)
  }
}

test('a TV and three phones play Party to the end, through a crash in mid-auction @full', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const tv = await openOwner(TV)
  const link = await hostRoom(tv)
  await tv.getByTestId('preset-party').click()
  const phones = []
  for (const name of ['Freja', 'Oscar', 'Mormor']) {
    phones.push(await openPhone(link, { ...CALM, language: name === 'Mormor' ? 'da' : 'en' }))
    await takeSeat(phones.at(-1), name)
  }
  await tv.getByTestId('start-game').click()
  await Promise.all(phones.map((phone) => playOn(phone, { stopAt: '[data-testid="auction"]' })))

  await phones[1].getByTestId('bid').tap()
  await expect(tv.getByTestId('auction')).toContainText(/Oscar.? leads/)
  const bid = await tv.getByTestId('auction').getAttribute('data-bid')
  await host.stop('SIGKILL')
  await expect(phones[0].getByTestId('paddle-0')).toContainText('No connection')
  await host.restart()
  await expect(phones[0].getByTestId('bid')).toBeEnabled()
  for (const page of [tv, ...phones]) await expect(page.getByTestId('auction')).toHaveAttribute('data-bid', bid)

  await Promise.all(phones.map((phone) => playOn(phone)))
  await expectVerifiedEnd([tv, ...phones])
  await expect(phones[0].getByTestId('dice-verdict')).toContainText('helped shake the dice')
})

test('a TV and three phones play Mogul to the end, with a phone lost in mid-debt @full', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const keys = [newKey(), newKey(), newKey()]
  const until = ({ round, debt, players }, _, events) =>
    round >= 34 && debt?.seat === 0 && events[0].type === 'diceRolled' && players.every(({ bankrupt }) => !bankrupt)
  const { room } = writeSavedGame(host.dataDir, { rules: MOGUL, seats: keys, until, stopShort: true })
  const tv = await openOwner(TV)
  await resumeSave(tv)

  const phones = []
  for (const key of keys) {
    const visits = [{ key, host: null, room, admitted: true, staying: true, seenAt: Date.now() }]
    const remember = (json) => location.protocol === 'http:' && (localStorage['k-popoly.visits'] ??= json)
    const before = (page) => page.addInitScript(remember, JSON.stringify({ version: 1, visits }))
    phones.push(await openPhone(`http://${host.link.host}/`, { ...CALM, before }))
    await expect(phones.at(-1).getByTestId('table')).toBeVisible()
  }
  await primary(phones[0]).tap()
  await expect(primary(phones[0])).toHaveAttribute('data-action', 'raise')
  const missing = await phones[0].getByTestId('debt').getAttribute('data-missing')
  const [lost, address, moves] = [phones[0], phones[0].url(), await movesShown(phones[0])]
  await lost.close()
  await expect(tv.getByTestId('banner-away')).toContainText('Freja')
  await expect(tv.getByTestId('debt')).toContainText(/Freja.? owes/)

  phones[0] = await lost.context().newPage()
  await phones[0].goto(address)
  await expect(phones[0].getByTestId('debt')).toHaveAttribute('data-missing', missing)
  expect(await movesShown(phones[0])).toBe(moves)

  await Promise.all(phones.map((phone) => playOn(phone)))
  await expectVerifiedEnd([tv, ...phones])
})
