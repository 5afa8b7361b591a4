import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { spawnHost } from '../support/host-process'

const running = new Set()
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')))

/** A host process that does not outlive this one. It outlives its own errors, so `kill` also checks its log. */
export async function spawnWatchedHost(options) {
  const host = await spawnHost(options)
  running.add(host.child)
  return {
    ...host,
    async kill() {
      await host.stop('SIGKILL')
      running.delete(host.child)
      const log = join(host.dataDir, 'k-popoly.log')
      assert.equal(existsSync(log) ? readFileSync(log, 'utf8') : '', '', 'The host logged an error')
    },
  }
}
