import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { hex32Schema } from '../../../engine/dice/stream'
import type { Log } from '../log-file'
import { newSecret } from '../secrets'
import { writeWhole } from './write-whole'

/** Kept between runs, so that the owner's open page finds its way back to a restarted host. */
export function loadOwnerSecret(dataDir: string, log: Log): string {
  const path = join(dataDir, 'owner-secret')
  const fresh = newSecret()
  try {
    const stored = hex32Schema.safeParse(existsSync(path) && readFileSync(path, 'utf8').trim())
    if (stored.success) return stored.data
    writeWhole(path, fresh)
  } catch (error) {
    log('The owner link will not outlast this run', error)
  }
  return fresh
}
