import { isIPv6 } from 'node:net'
import { type Adapter, listAdapters } from '../discovery/adapters'
import { isLoopback } from '../discovery/ipv4'
import type { Log } from './log-file'
import type { Listeners } from './web/listeners'

const LOOPBACK = '127.0.0.1'

const isWildcard = (address: string | undefined): boolean => address === '0.0.0.0' || address === '::'

export function authorityOf(address: string, port: number): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`
}

/** Decides where the host listens: on its home address always, and on the network while a room is shared. */
export class Network {
  /** The best first. */
  adapters: Adapter[] = []
  private readonly home: string
  private port = 0
  private readonly failed = new Set<string>()
  private settled: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly listeners: Listeners,
    private readonly options: { bind?: string; loopbackUntilShared?: boolean; log: Log },
  ) {
    this.home = options.loopbackUntilShared ? LOOPBACK : (options.bind ?? LOOPBACK)
  }

  /** Returns the `address:port` at which this computer reaches the host. */
  async open(port: number): Promise<string> {
    this.port = await this.listeners.open(this.home, port)
    return authorityOf(isWildcard(this.home) ? LOOPBACK : this.home, this.port)
  }

  /** Returns whether the addresses have changed. */
  refreshAdapters(): boolean {
    const before = JSON.stringify(this.adapters)
    this.adapters = listAdapters(this.options.bind)
    return JSON.stringify(this.adapters) !== before
  }

  /** Where a room's invite points: to the owner's choice while that address exists, else to the best. */
  placeOf(chosen: string | null): { address: string; port: number; reachable: boolean } {
    const adapter = this.adapters.find(({ address }) => address === chosen) ?? this.adapters[0]
    const address = adapter?.address ?? (isWildcard(this.home) ? LOOPBACK : this.home)
    const reachable = !isLoopback(address) && !this.failed.has(address)
    return { address, port: this.listeners.portOn(address) ?? this.port, reachable }
  }

  /** The likely adapters, and any other that an invite points to. */
  adaptersFor(choices: (string | null)[]): Adapter[] {
    const invited = choices.map((chosen) => this.placeOf(chosen).address)
    return this.adapters.filter(({ address, likely }) => (likely && choices.length > 0) || invited.includes(address))
  }

  /** Listens on just these adapters besides home. Returns whether an invite may have changed. */
  listenOn(adapters: Adapter[]): Promise<boolean> {
    const changed = this.settled.then(() => this.reconcile(adapters.map(({ address }) => address)))
    this.settled = changed
    return changed
  }

  async close(): Promise<void> {
    await this.listenOn([])
    this.listeners.close(this.home)
  }

  private async reconcile(wanted: string[]): Promise<boolean> {
    if (isWildcard(this.home)) return false
    const open = this.listeners.addresses
    for (const address of open) if (address !== this.home && !wanted.includes(address)) this.listeners.close(address)
    let changed = false
    for (const address of wanted.filter((candidate) => !open.includes(candidate))) {
      try {
        await this.listeners.open(address, this.port)
        this.failed.delete(address)
        changed = true
      } catch (error) {
        if (this.failed.has(address)) continue
        this.options.log(`Could not listen on ${address}`, error)
        this.failed.add(address)
        changed = true
      }
    }
    return changed
  }
}
