import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../../support/client'
import { LOOPBACK_ONLY, spawnHost } from '../../support/host-process'
import { runCli } from '../../support/run-cli'

test.each(['host', 'scenario', 'simulate', 'board', 'verify'])('%s has --help', (command) => {
  expect(runCli(command, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining(`k-popoly ${command}`) })
})

test.each([
  [['simulat', ...LOOPBACK_ONLY], /simulat/],
  [[...LOOPBACK_ONLY, '--port', 'x'], /--port takes a number/],
  [['scenario'], /missing required argument/],
  [['scenario', 'no-such-file.json'], /no-such-file\.json: there is no such file/],
  [['scenario', 'test'], /it is a folder/],
  [['host', ...LOOPBACK_ONLY, '--port', '70000'], /--port takes a number/],
  [['host', '--no-discovery', '--bind', 'everywhere'], /--bind takes an IP address/],
  [['host', ...LOOPBACK_ONLY, '--data', 'package.json'], /is a file, not a folder/],
  [['host', ...LOOPBACK_ONLY, '--no-open', '--port', '0', '--data', 'package.json/inside'], /package\.json is a file/],
  [['host', ...LOOPBACK_ONLY, '--loud'], /unknown option/],
])('%j exits with 2 and names the cause', (args, cause) => {
  const { status, stdout, stderr } = runCli(...args)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test("the host's first line is the owner's link, which serves the game", async () => {
  const host = await spawnHost()
  onTestFinished(() => host.stop())
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#owner=[0-9a-f]{64}$/)
  expect(await (await fetch(host.url)).text()).toContain('K-POPOLY')
  expect((await Client.connect(host.link)).last.welcome).toMatchObject({ owner: true, discovery: false })
})
