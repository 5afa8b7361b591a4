import { existsSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { newId } from '../secrets'
import { filesIn } from './files-in'

const RENEW_MS = 10_000
const STALE_MS = 60_000

/**
 * The right to write one save. Each instance first lays down a claim file of its own and then looks for
 * others, so two that come at once can never both win. A crashed instance's claim is void at once.
 */
export class SaveClaim {
  private renewedAt = Date.now()
  private readonly timer = setInterval(() => this.renew(), RENEW_MS).unref()

  private constructor(private readonly path: string) {}

  /** Null while another instance has the save. */
  static take(savePath: string): SaveClaim | null {
    const [folder, prefix] = [dirname(savePath), `${basename(savePath)}.`]
    const own = `${prefix}${process.pid}.${newId()}.claim`
    writeFileSync(join(folder, own), '', { flag: 'wx' })
    const claim = new SaveClaim(join(folder, own))
    for (const file of filesIn(folder, '.claim')) {
      if (file === own || !file.startsWith(prefix)) continue
      if (isLive(join(folder, file), parseInt(file.slice(prefix.length), 10))) {
        claim.release()
        return null
      }
      rmSync(join(folder, file), { force: true })
    }
    return claim
  }

  /** An instance that was frozen for long may have lost its claim meanwhile. */
  isHeld(): boolean {
    return Date.now() - this.renewedAt < STALE_MS / 2 || this.renew()
  }

  release(): void {
    clearInterval(this.timer)
    rmSync(this.path, { force: true })
  }

  private renew(): boolean {
    try {
      utimesSync(this.path, new Date(), new Date())
      this.renewedAt = Date.now()
      return true
    } catch {
      return existsSync(this.path)
    }
  }
}

/** The age matters because a dead instance's process id may since have gone to another program. */
function isLive(claimPath: string, pid: number): boolean {
  try {
    if (Date.now() - statSync(claimPath).mtimeMs > STALE_MS) return false
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
