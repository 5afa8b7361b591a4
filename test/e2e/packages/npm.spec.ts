import { spawn } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scratchFolder, spawnHost } from '../../support/host-process'
import { expect, test } from '../browser/support/fixtures'
import { playFirstSolo, playTurn } from '../browser/support/steps'
import { ROOT } from '../desktop/support/launch'
import { run, SOURCE_OR_TEST } from './run'

async function tarball() {
  const folder = scratchFolder()
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder)
  return join(folder, readdirSync(folder)[0])
}

/** Of the last commit. npm clones it, installs the tools there and builds. */
async function gitUrl() {
  const folder = scratchFolder()
  await run(folder, 'git', 'init', '--quiet')
  await run(folder, 'git', 'pull', '--quiet', '--depth=1', pathToFileURL(ROOT).href, 'HEAD')
  return `git+${pathToFileURL(folder).href}`
}

for (const [origin, source] of Object.entries({ 'npm pack': tarball, 'a git URL': gitUrl })) {
  test(`installed from ${origin}, k-popoly hosts a game that is played in a browser`, async ({ openDevice }) => {
    test.setTimeout(900_000)
    const project = scratchFolder()
    writeFileSync(join(project, 'package.json'), '{ "private": true }')
    await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source())

    const files = readdirSync(join(project, 'node_modules', 'k-popoly'), { recursive: true })
    expect(files).toContain(join('out', 'THIRD-PARTY-NOTICES.txt'))
    expect(files.filter((path) => SOURCE_OR_TEST.test(path))).toEqual([])
    expect(readdirSync(join(project, 'node_modules'))).not.toContain('electron')

    // The program itself, as a shell starts it, and not through node.
    const cli = join(project, 'node_modules', '.bin', 'k-popoly')
    const host = await spawnHost({ cli, spawn: (_node, [program, ...args]) => spawn(program, args, { cwd: project }) })
    try {
      const page = await openDevice(host.url)
      await playFirstSolo(page)
      await playTurn(page)
      await playTurn(page)
    } finally {
      await host.stop()
    }
  })
}
