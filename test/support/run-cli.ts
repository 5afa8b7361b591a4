import { spawnSync } from 'node:child_process'
import { CLI } from './host-process'

/** Runs the built `k-popoly` to its end. */
export function runCli(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' })
}
