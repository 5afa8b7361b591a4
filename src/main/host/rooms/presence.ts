import type { Connection } from '../web/connection'

/** Who is connected to a room, and who has been away for so long that a bot stands in. */
export class Presence {
  /** Each connection with its device, the oldest first. */
  readonly members = new Map<Connection, string>()
  private readonly graceTimers = new Map<string, NodeJS.Timeout>()
  private readonly longGone = new Set<string>()

  constructor(
    private readonly graceMs: number,
    private readonly onGraceOver: () => void,
  ) {}

  get devices(): Set<string> {
    return new Set(this.members.values())
  }

  connectionsOf(device: string): Connection[] {
    return [...this.members].flatMap(([connection, its]) => (its === device ? [connection] : []))
  }

  isHere(device: string): boolean {
    for (const present of this.members.values()) if (present === device) return true
    return false
  }

  /** A bot has no device, and is never away. */
  isAway({ device }: { device: string | null }): boolean {
    return device !== null && !this.isHere(device)
  }

  isLongGone(device: string): boolean {
    return this.longGone.has(device)
  }

  /** Runs a grace period for each of these devices that is away, and for no other. */
  expect(devices: string[]): void {
    const away = devices.filter((device) => !this.isHere(device))
    for (const [device, timer] of this.graceTimers) {
      if (away.includes(device)) continue
      clearTimeout(timer)
      this.graceTimers.delete(device)
      this.longGone.delete(device)
    }
    for (const device of away) {
      if (this.graceTimers.has(device)) continue
      const endGrace = (): void => {
        this.longGone.add(device)
        this.onGraceOver()
      }
      this.graceTimers.set(device, setTimeout(endGrace, this.graceMs))
    }
  }
}
