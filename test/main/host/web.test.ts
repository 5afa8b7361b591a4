import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { DESKTOP_ORIGIN } from '../../../src/protocol/limits'
import { encodeRoomCode } from '../../../src/protocol/room-code'
import { runningHost } from './running-host'

async function get(host, path, options = {}) {
  const [address, port] = host.link.host.split(':')
  const [response] = await once(request({ host: address, port, path, ...options }).end(), 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

test('the page is served with a strict policy, and compressed for those who ask', async () => {
  const host = await runningHost()
  const page = await get(host, '/')
  expect(page.body).toContain('<title>K-POPOLY</title>')
  expect(page.headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/)
  const script = readdirSync('out/renderer/assets').find((file) => file.endsWith('.js'))
  const headers = { 'accept-encoding': 'gzip', range: 'bytes=9-2' }
  expect(await get(host, `/assets/${script}`, { headers })).toMatchObject({
    status: 200,
    headers: { 'content-encoding': 'gzip' },
  })
})

test('the whole page asks browsers not to translate it', async () => {
  const { body } = await get(await runningHost(), '/')
  expect(body).toMatch(/<html [^>]*translate="no"/)
  expect(body).toContain('<meta name="google" content="notranslate" />')
})

test('nothing but the built page is served', async () => {
  const host = await runningHost()
  const paths = ['/../main/cli.js', '/assets/../../main/cli.js', '/%2e%2e/sources.sha256', '/..%5cmain%5ccli.js']
  for (const path of [...paths, '/assets/', '/assets', '/package.json', '/%00', '/%', '//etc/passwd']) {
    expect((await get(host, path)).status, path).toBe(404)
  }
  expect((await get(host, '/', { method: 'POST' })).status).toBe(405)
})

test('a wrong path leads a browser to the game, with the invite if it still holds one', async () => {
  const host = await runningHost()
  const code = encodeRoomCode({ addressEnd: 1, port: 47470, pin: 'KPXP' })
  const ways = {
    [`/%23code=${code}`]: `/#code=${code}`,
    [`/%23code%3D${code}%22?fbclid=1`]: `/#code=${code}`,
    [`//example.com/%23code=${code}`]: `/#code=${code}`,
    '/lobby': '/',
    '/some/where/else': '/',
    '/%': '/',
  }
  for (const [path, location] of Object.entries(ways)) {
    const answer = await get(host, path, { headers: { accept: 'text/html' } })
    expect(answer, path).toMatchObject({ status: 302, headers: { location } })
  }
})

test.each([
  ['192.168.1.23:47470', 200],
  ['[::1]:47470', 200],
  ['frejas-laptop.local:47470', 200],
  ['rebind.example.com', 403],
  ['127.0.0.1.example.com', 403],
  ["x; script-src 'unsafe-inline'", 403],
])('the Host header %s gives %i', async (name, status) => {
  expect((await get(await runningHost(), '/', { headers: { host: name } })).status).toBe(status)
})

test.each(['ws', 'http'])("%s opens from the host's own page and the desktop app, and no other", async (transport) => {
  const host = await runningHost()
  for (const origin of [`http://${host.link.host}`, DESKTOP_ORIGIN]) await host.guest({ transport, socket: { origin } })
  for (const origin of ['http://example.com', 'http://127.0.0.1:1', 'null']) {
    await expect(host.guest({ transport, socket: { origin } })).rejects.toThrow('403')
  }
  const rebound = { origin: 'http://example.com', headers: { host: 'example.com' } }
  await expect(host.guest({ transport, socket: rebound })).rejects.toThrow('403')
})

test('a taken port moves to a later one', async () => {
  const portOf = ({ link }) => Number(link.host.split(':')[1])
  const first = await runningHost()
  const second = await runningHost({ port: portOf(first) })
  expect(portOf(second)).toBeGreaterThan(portOf(first))
  expect((await get(second, '/')).status).toBe(200)
})
