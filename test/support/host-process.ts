import { spawn as spawnProcess } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { parseLink } from '../../src/protocol/links'

export const CLI = resolve('out/main/cli.js')
export const LOOPBACK_ONLY = ['--bind', '127.0.0.1', '--no-discovery']

const scratchFolders = []
process.once('exit', () => scratchFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true })))

/** A new folder that goes when this process does. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'k-popoly-'))
  scratchFolders.push(folder)
  return folder
}

/** Starts the built `k-popoly host`. Pass an earlier host's `dataDir` and `port` to restart it. */
export async function spawnHost(options = {}) {
  const { dataDir = scratchFolder(), port = 0, args = LOOPBACK_ONLY, nodeArgs = [], spawn = spawnProcess } = options
  const flags = ['--no-open', '--port', String(port), '--data', dataDir, ...args]
  const child = spawn(process.execPath, [...nodeArgs, options.cli ?? CLI, 'host', ...flags])
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  const exited = once(child, 'exit')
  const [url] = await Promise.race([once(createInterface({ input: child.stdout }), 'line'), exited.then(() => [])])
  if (!url) throw new Error(`The host did not start: ${errors}`)
  const link = parseLink(url)
  return {
    child,
    dataDir,
    /** The owner's link as printed, and as `{ host, owner }`. */
    url,
    link,
    port: Number(link.host.split(':').at(-1)),
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      await exited
    },
  }
}

/** Like `spawnHost`, from a copy of the build in which the host and its page go by another identity. */
export function spawnOtherBuild(options = {}) {
  const root = scratchFolder()
  cpSync(resolve('out'), join(root, 'out'), { recursive: true, filter: (path) => !path.endsWith('.gz') })
  cpSync(resolve('package.json'), join(root, 'package.json'))
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction')
  const scripts = readdirSync(join(root, 'out'), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => [join(root, 'out', file), readFileSync(join(root, 'out', file), 'utf8')])
  const [build] = scripts.flatMap(([, code]) => /BUILD = "(\w+)"/.exec(code)?.[1] ?? [])
  for (const [path, code] of scripts) writeFileSync(path, code.replaceAll(build, 'another build'))
  return spawnHost({ ...options, cli: join(root, 'out', 'main', 'cli.js') })
}
