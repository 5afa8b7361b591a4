// Installs the file that INSTALLER names on this computer, so it belongs on one that is thrown away afterwards.
import { extname, resolve } from 'node:path'
import { appLink, parseLink } from '../../../src/protocol/links'
import { openTable } from '../../support/client'
import { playFirstSolo, playTurn, takeSeat } from '../browser/support/steps'
import { expect, test } from '../desktop/support/fixtures'
import { attachTo } from '../desktop/support/launch'
import { appImage, deb } from './linux'
import { dmg } from './macos'
import { nsis } from './windows'

const KINDS = { '.deb': deb, '.AppImage': appImage, '.dmg': dmg, '.exe': nsis }

let system, app

// Unlike a `finally`, this also runs when the test is out of time.
test.afterEach(async () => {
  if (app && test.info().status !== 'passed') console.log(app.stderr)
  try {
    await app?.quit('SIGKILL')
  } finally {
    await system?.cleanUp()
  }
})

test('it installs, plays a turn, opens an invitation, and leaves the saves behind', async ({ hasScreen, host }) => {
  test.setTimeout(600_000)
  const { INSTALLER = '' } = process.env
  expect(Object.keys(KINDS), 'the ending of the file that INSTALLER names').toContain(extname(INSTALLER))
  expect(hasScreen || process.platform !== 'linux', 'Xvfb, openbox and xdotool').toBe(true)
  system = KINDS[extname(INSTALLER)](resolve(INSTALLER))

  await system.install()
  app = await system.start()
  const page = await attachTo(app)
  console.log(`The installed app runs on ${/Electron\/\S+/.exec(await page.evaluate(() => navigator.userAgent))}`)
  await playFirstSolo(page)
  await playTurn(page)

  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const link = appLink(parseLink(owner.room.invite.link))
  expect(link).toContain('//127.0.0.1:')
  await system.openLink(link)
  await page.getByTestId('link-confirm').click()
  await takeSeat(page, 'Oscar')
  await expect.poll(() => owner.room.players.map(({ name }) => name)).toContain('Oscar')

  await app.quit()
  const saves = await system.saves()
  expect(saves).toContain('.jsonl')
  await system.uninstall()
  expect(await system.saves()).toBe(saves)
})
