import type { NearbyRoom } from '../../protocol/room-view'
import type { Advertiser } from '../discovery/advertiser'
import type { Firewall } from './firewall'
import type { Log } from './log-file'
import type { Network } from './network'
import { listingOf } from './rooms/views'
import type { Rooms } from './rooms/rooms'
import { OWNER_DEVICE } from './seats/seating'
import type { Connection } from './web/connection'

/** Makes the shared rooms reachable and known on the network, and tells the owner of other hosts' rooms. */
export class Advertising {
  private advertiser: Advertiser | undefined
  private browser: Promise<{ close(): void }> | undefined
  private readonly watchers = new Set<Connection>()
  private nearby: NearbyRoom[] = []
  private hosting = false

  constructor(
    private readonly rooms: Rooms,
    private readonly network: Network,
    private readonly firewall: Firewall,
    private readonly options: { discovery: boolean; log: Log; onHostingChange?(hosting: boolean): void },
  ) {}

  /** Follows the rooms as they are now. */
  async sync(): Promise<void> {
    const shared = this.sharedRooms()
    if (this.hosting !== shared.length > 0) {
      this.hosting = shared.length > 0
      this.options.onHostingChange?.(this.hosting)
    }
    const adapters = this.network.adaptersFor(shared.map((room) => room.settings.address))
    if (await this.network.listenOn(adapters)) for (const room of this.sharedRooms()) room.refresh()
    if (!this.options.discovery || !(this.hosting || this.advertiser)) return
    // mDNS is loaded only when it is needed, which keeps it out of the app's launch.
    const { Advertiser } = await import('../discovery/advertiser')
    this.advertiser ??= new Advertiser(this.options.log)
    this.advertiser.sync(
      this.rooms.all.flatMap((room) => listingOf(room) ?? []),
      adapters,
    )
  }

  async checkNetwork(): Promise<void> {
    if (!this.hosting && this.watchers.size === 0) return
    if (this.network.refreshAdapters()) for (const room of this.sharedRooms()) room.refresh()
    await this.sync()
  }

  async watchNearby(connection: Connection, on: boolean): Promise<void> {
    if (on) {
      this.watchers.add(connection)
      this.tell(connection)
      const heldBack = this.firewall.holdsBack
      this.firewall.goAhead()
      if (this.options.discovery) await (this.browser ??= this.browse())
      if (heldBack) await this.sync()
    } else if (this.watchers.delete(connection) && this.watchers.size === 0) {
      await this.stopBrowsing()
    }
  }

  async close(): Promise<void> {
    await this.sync()
    await Promise.all([this.stopBrowsing(), this.advertiser?.close()])
  }

  /** A lobby that has opened again by itself must not be what makes the system ask about its firewall. */
  private sharedRooms(): Rooms['all'] {
    const shared = this.rooms.all.filter((room) => room.settings.access !== 'solo')
    if (!this.firewall.holdsBack) return shared
    if (!shared.some((room) => room.connections.isHere(OWNER_DEVICE))) return []
    this.firewall.goAhead()
    return shared
  }

  private async browse(): Promise<{ close(): void }> {
    const { watchNearby } = await import('../discovery/nearby')
    this.network.refreshAdapters()
    return watchNearby({
      adapters: () => this.network.adaptersFor([null]),
      log: this.options.log,
      onChange: (rooms) => {
        this.nearby = rooms
        for (const watcher of this.watchers) this.tell(watcher)
      },
    })
  }

  private async stopBrowsing(): Promise<void> {
    const { browser } = this
    this.browser = undefined
    this.nearby = []
    ;(await browser)?.close()
  }

  private tell(watcher: Connection): void {
    watcher.send({ type: 'nearby', rooms: this.nearby.filter(({ id }) => !this.rooms.find(id)) })
  }
}
