import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROTOCOL_VERSION } from '../../../src/protocol/limits'
import { isFinished, writeSavedGame } from '../../support/late-game'
import { alteringHost } from './support/altered-host'
import { expectAccessible, expectFitsEverySize, expectNoOverflow, tagged } from './support/checks'
import { expect, test } from './support/fixtures'
import { chooseExit, chooseInMenu, chooseUnderMore, hostRoom, takeSeat } from './support/steps'

const LONG_NAME = 'Anne-Sofie Østergård'
const WIDE_NAME = 'W'.repeat(20)

async function inspect(page, testId) {
  await expect(page.getByTestId(testId).first()).toBeVisible()
  await expectAccessible(page)
  await expectFitsEverySize(page)
}

async function inspectDialog(page) {
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page)
  await expectFitsEverySize(page)
  await page.keyboard.press('Escape')
}

const listed = (id, changes) => ({
  id: id.repeat(16),
  hostName: WIDE_NAME,
  seatsTaken: 3,
  access: 'open',
  started: false,
  protocol: PROTOCOL_VERSION,
  hosts: ['party.test:1'],
  ...changes,
})

/** These tests send no multicast, so the list is put into the host's answer. */
const withNearbyGames = alteringHost('nearby', (message) => {
  message.rooms = [listed('a'), listed('b', { hostName: '', access: 'private', started: true })]
})

test.slow()

test('the checks notice clipped, tiny and faint text', async ({ page }) => {
  await page.setContent('<p style="width: 2em; overflow: hidden; font-size: 9px; color: #eee">BLACKPINK</p>')
  await expect(expectNoOverflow(page)).rejects.toThrow(/too small: BLACKPINK[^]*cut off: BLACKPINK/)
  await expect(expectAccessible(page)).rejects.toThrow('color-contrast')
})

for (const language of ['en', 'da']) {
  test.describe(`accessible and without overflow in ${tagged(language)}`, () => {
    const options = { language, reducedMotion: 'reduce' }

    test('the start screen', async ({ host, openOwner, openPhone }) => {
      const names = [WIDE_NAME, LONG_NAME]
      const { room } = writeSavedGame(host.dataDir, { seats: ['owner', 'owner'], names, until: () => true })
      writeSavedGame(host.dataDir, { seed: 'over', rules: { roundLimit: 1 }, until: isFinished })
      writeFileSync(join(host.dataDir, 'saves', 'chewed.jsonl'), 'not a save\n')
      const owner = await openOwner({ ...options, before: withNearbyGames })
      await inspect(owner, 'saved-game')
      await owner.getByTestId('nearby-room').last().click()
      await inspectDialog(owner)
      await owner.getByTestId('open-settings').click()
      await inspectDialog(owner)

      const phone = await openPhone(`http://${host.link.host}/#code=AAA-AAA-AAA`, options)
      await inspect(phone, 'join-problem')
      await phone.getByTestId('back-to-start').click()
      await inspect(phone, 'join-input')
      await phone.evaluate(() => (location.hash = `room=${'a'.repeat(16)}`))
      await expect(phone.getByTestId('join-problem')).toHaveAttribute('data-problem', 'gone')
      await inspect(phone, 'join-problem')
      await phone.getByTestId('back-to-start').click()
      await expect(phone.getByTestId('join-input')).toBeVisible()
      await phone.evaluate((id) => (location.hash = `room=${id}`), room)
      await expect(phone.getByTestId('waiting')).toHaveAttribute('data-reason', 'notOpen')
      await inspect(phone, 'waiting')
    })

    test('the lobby and the game’s menu', async ({ openOwner, openPhone }) => {
      const owner = await openOwner(options)
      const phone = await openPhone(await hostRoom(owner, LONG_NAME), options)
      await inspect(phone, 'name-input')
      await takeSeat(phone, WIDE_NAME)
      for (let bot = 0; bot < 4; bot++) await owner.getByTestId('add-bot').click()
      await chooseUnderMore(owner, 'quick')
      // At the page's end, nothing lies half under the Start button, which floats.
      await owner.getByTestId('lobby').evaluate((lobby) => lobby.scrollIntoView({ block: 'end' }))
      await inspect(owner, 'rules-summary')
      for (const page of [owner, phone]) {
        await page.getByTestId('house-rules').click()
        await inspectDialog(page)
      }

      await owner.getByTestId('start-game').click()
      await chooseExit(phone, 'stop')
      await phone.getByTestId('stop-confirm').click()
      await phone.close()
      await chooseInMenu(owner, 'pause')
      await inspect(owner, 'banner-stop')
      await owner.getByTestId('game-menu').click()
      await inspectDialog(owner)
      await chooseInMenu(owner, 'invite')
      await inspectDialog(owner)
    })
  })
}
