import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'

export type Log = (message: string, error?: unknown) => void

const MAX_LOG_BYTES = 1024 * 1024

/** Appends to `k-popoly.log` in the data folder, and keeps one older file beside it. */
export function createLog(dataDir: string): Log {
  const path = join(dataDir, 'k-popoly.log')
  return (message, error) => {
    const line = `${new Date().toISOString()} ${message}${error === undefined ? '' : `: ${inspect(error)}`}\n`
    try {
      mkdirSync(dataDir, { recursive: true })
      appendFileSync(path, line)
      if (statSync(path).size > MAX_LOG_BYTES) renameSync(path, join(dataDir, 'k-popoly.old.log'))
    } catch {
      // A full disk must not turn one error into two.
      process.stderr.write(line)
    }
  }
}
