import { once } from 'node:events'
import { createServer } from 'node:http'
import { PAGE_URL } from '../../../src/main/desktop/page-file'
import { hostRoom } from '../browser/support/steps'
import { onPhone } from '../browser/support/fixtures'
import { expect, logOf, test } from './support/fixtures'
import { windowsOf } from './support/screen'
import { joinBy } from './support/steps'

const BRIDGE =
  'ownHost showWindow setLanguage setInGame requestAttention toggleFullScreen copyText openInBrowser onMenu onLink'.split(
    ' ',
  )

test('the page has the bridge, and nothing of Node and no permission', async ({ openApp }) => {
  const { page } = await openApp()
  expect(await page.evaluate(() => Object.keys(window.desktop))).toEqual(BRIDGE)
  expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([])
  const stateOf = (name) => page.evaluate(async (name) => (await navigator.permissions.query({ name })).state, name)
  for (const name of ['camera', 'geolocation', 'notifications']) expect(await stateOf(name), name).toBe('denied')
})

test('the page loads, opens and goes to nothing else', async ({ openApp }) => {
  const asked = []
  const server = createServer((request, response) => response.end(String(asked.push(request.url)))).unref()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const elsewhere = `http://127.0.0.1:${server.address().port}/`
  const app = await openApp({ expectsErrors: true })
  await expect(app.page.getByTestId('play-solo')).toBeVisible()

  await app.page.evaluate((url) => {
    window.blocked = new Set()
    addEventListener('securitypolicyviolation', (event) => window.blocked.add(event.effectiveDirective))
    const add = (tag, fields) => document.body.append(Object.assign(document.createElement(tag), fields))
    add('script', { textContent: 'window.ran = true' })
    for (const tag of ['script', 'img', 'iframe']) add(tag, { src: url })
    fetch(url).catch(() => {})
  }, elsewhere)
  const blocked = () => app.page.evaluate(() => [...window.blocked].sort())
  await expect.poll(blocked).toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem'])

  expect(await app.page.evaluate((url) => window.open(url), elsewhere)).toBeNull()
  await app.page.evaluate((url) => location.assign(url), elsewhere)
  // A later call through the main process has waited behind the attempt.
  await app.page.evaluate(() => window.desktop.ownHost())
  expect(await app.page.evaluate(() => [location.href, window.ran])).toEqual([PAGE_URL, undefined])
  expect(windowsOf(app.child)).toEqual([app.window])
  expect(asked).toEqual([])
})

test('a wrong call from the page is refused and logged, with no dialog', async ({ openApp }) => {
  const app = await openApp({ expectsErrors: true })
  await app.page.evaluate(() => window.desktop.setInGame('yes'))
  await expect.poll(() => logOf(app)).toContain('setInGame does not take this value')
  expect(windowsOf(app.child)).toEqual([app.window])
})

test('a host that is not localhost can be joined over plain ws', async ({ openApp, openOwner }) => {
  const link = onPhone(await hostRoom(await openOwner(), 'Freja'))
  const { page } = await openApp()
  await joinBy(page, link)
  await expect(page.getByTestId('seat-name')).toHaveText(['Freja'])
})
