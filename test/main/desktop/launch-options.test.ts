import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { UsageError } from '../../../src/main/cli/usage-error'
import { linkAmong, readLaunchOptions } from '../../../src/main/desktop/launch-options'
import { defaultDataDir } from '../../../src/main/host/default-data-dir'
import { DEFAULT_PORT } from '../../../src/protocol/limits'

test('with no flags the app uses the usual port, discovery and the usual folder', () => {
  expect(readLaunchOptions([])).toEqual({ port: DEFAULT_PORT, discovery: true, dataDir: defaultDataDir(), help: false })
})

test("the flags are read from among Chromium's", () => {
  const args = '--inspect=0 . --port 0 --disable-gpu --bind=127.0.0.1 --no-discovery --data party'.split(' ')
  expect(readLaunchOptions(args)).toMatchObject({
    port: 0,
    bind: '127.0.0.1',
    discovery: false,
    dataDir: resolve('party'),
  })
})

test.each([
  ['--port', /--port needs a value/],
  ['--data --no-discovery', /--data needs a value/],
  ['--data=', /--data needs a value/],
  ['--port 70000', /70000/],
  ['--port many', /many/],
  ['--bind kitchen', /kitchen/],
])('%s is refused with its cause', (line, cause) => {
  expect(() => readLaunchOptions(line.split(' '))).toThrow(UsageError)
  expect(() => readLaunchOptions(line.split(' '))).toThrow(cause)
})

test('a link is found among the arguments, without any secret of an owner', () => {
  const link = linkAmong(['app', '--flag', 'K-POPOLY://127.0.0.1:4000/#code=ACD&room=r1&owner=secret'])
  expect(link).toStrictEqual({ host: '127.0.0.1:4000', code: 'ACD', room: 'r1' })
})

test.each(['k-popoly://', 'k-popoly://127.0.0.1/#owner=secret', 'http://127.0.0.1/#code=ACD'])(
  '%s is no invitation',
  (argument) => expect(linkAmong([argument])).toBeNull(),
)
