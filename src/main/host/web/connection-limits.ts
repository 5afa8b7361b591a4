import type { EventEmitter } from 'node:events'
import { LIMITS } from '../../../protocol/limits'

/** Counts what is open, in all and from each address. */
export class ConnectionLimits {
  private readonly perAddress = new Map<string, number>()
  private total = 0

  /** Counts a connection until its `close`, or gives the HTTP status that turns it away. */
  admit(address: string | undefined, connection: EventEmitter): 429 | 503 | null {
    const from = address ?? ''
    if ((this.perAddress.get(from) ?? 0) >= LIMITS.connectionsPerAddress) return 429
    if (this.total >= LIMITS.connections) return 503
    this.count(from, 1)
    connection.once('close', () => this.count(from, -1))
    return null
  }

  private count(address: string, change: 1 | -1): void {
    const open = (this.perAddress.get(address) ?? 0) + change
    if (open === 0) this.perAddress.delete(address)
    else this.perAddress.set(address, open)
    this.total += change
  }
}
