import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { packages as locked } from '../../../package-lock.json'
import { scratchFolder } from '../../support/host-process'
import { hostRoom, playFirstSolo, playTurn, takeSeat } from '../browser/support/steps'
import { expect, needs, test } from '../desktop/support/fixtures'
import { openQuickApp } from '../desktop/support/steps'
import { packForLinux, RUNTIME } from './pack-for-linux'
import { run, SOURCE_OR_TEST } from './run'

let installed
const executable = () => join(installed, 'k-popoly-desktop')

test.beforeAll(async () => {
  needs(process.platform === 'linux' && RUNTIME, "Linux, and Electron's binary or PACK_ELECTRON_DIST")
  test.setTimeout(600_000)
  const output = scratchFolder()
  await packForLinux('dir', output)

  installed = scratchFolder()
  const packed = readdirSync(output).find((name) => name.endsWith('-unpacked'))
  await run(output, 'tar', '-cf', 'app.tar', '-C', packed, '.')
  await run(installed, 'tar', '-xf', join(output, 'app.tar'))
})

test('the packed app holds no sources, tests or development dependencies', () => {
  const files = listPackage(join(installed, 'resources', 'app.asar')).map((path) => path.slice(1))
  expect(files).toContain('out/renderer/index.html')
  expect(files.filter((path) => !/^(out|node_modules|package\.json)(\/|$)/.test(path))).toEqual([])
  expect(files.filter((path) => SOURCE_OR_TEST.test(path))).toEqual([])
  const packages = files.filter((path) => /node_modules\/(@[^/]+\/)?[^@/]+$/.test(path))
  const needed = Object.keys(locked).filter((path) => path && !locked[path].dev && !locked[path].devOptional)
  expect(packages.sort()).toEqual(needed.sort())
  expect(readdirSync(join(installed, 'resources')).sort()).toEqual(['LICENSE', 'THIRD-PARTY-NOTICES.txt', 'app.asar'])
})

test('its fuses are set', async () => {
  const wire = await getCurrentFuseWire(executable())
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1'
  const off = ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments']
  const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation']
  expect([...off, ...on].filter(isOn)).toEqual(on)
})

test('it plays a solo turn', async ({ openApp }) => {
  const { page } = await openQuickApp(openApp, { command: [executable()] })
  await playFirstSolo(page)
  await playTurn(page)
})

test('a browser joins a room that it hosts', async ({ openApp, openPhone }) => {
  const { page } = await openQuickApp(openApp, { command: [executable()] })
  const phone = await openPhone(await hostRoom(page, 'Freja'))
  await takeSeat(phone, 'Oscar')
  await page.getByTestId('start-game').click()
  await playTurn(page)
  await playTurn(phone)
})
