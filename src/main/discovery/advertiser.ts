import type { Bonjour, Service } from 'bonjour-service'
import type { TokenBucket } from 'limiter'
import { randomBytes } from 'node:crypto'
import type { Log } from '../host/log-file'
import { fullBucket } from '../host/rate-limit'
import type { Adapter } from './adapters'
import { BonjourPool } from './bonjour-pool'
import { type Listing, serviceFor } from './service'

/** Any guest can change a room by sitting down, and each change is sent to the whole network. RFC 6762's limit. */
const CHANGES_PER_MINUTE = 10

export class Advertiser {
  /** One for each room, because stopping one service makes a Bonjour forget all others of its type. */
  private readonly pools = new Map<string, BonjourPool>()
  private readonly published = new WeakMap<Bonjour, { service: Service; summary: string; changes: TokenBucket }>()
  private goodbyes: Promise<unknown> = Promise.resolve()
  private closed = false

  constructor(private readonly log: Log) {}

  /** Advertises exactly these rooms on exactly these adapters. Sends nothing when nothing has changed. */
  sync(listings: Listing[], adapters: Adapter[]): void {
    if (this.closed) return
    for (const [id, pool] of this.pools) {
      if (listings.some((listing) => listing.id === id)) continue
      this.pools.delete(id)
      this.goodbyes = Promise.all([this.goodbyes, pool.close()]).then(() => undefined)
    }
    for (const listing of listings) {
      const pool = this.pools.get(listing.id) ?? new BonjourPool(this.log)
      this.pools.set(listing.id, pool)
      for (const bonjour of pool.follow(adapters)) this.publish(bonjour, listing)
    }
  }

  async close(): Promise<void> {
    this.sync([], [])
    this.closed = true
    await this.goodbyes
  }

  /** A service cannot be changed, so a new one takes its place. A change past the limit waits for a later `sync`. */
  private publish(bonjour: Bonjour, listing: Listing): void {
    const summary = JSON.stringify(listing)
    const before = this.published.get(bonjour)
    const changes = before?.changes ?? fullBucket(CHANGES_PER_MINUTE, 60_000)
    if (before?.summary === summary || !changes.tryRemoveTokens(1)) return
    if (before) {
      before.service.stop()
      // Or one that is stopped during its first announcement comes back to life, and repeats the old news.
      before.service.destroyed = true
    }
    const label = before?.service.name ?? `k-popoly-${randomBytes(6).toString('hex')}`
    this.published.set(bonjour, { service: bonjour.publish(serviceFor(listing, label)), summary, changes })
  }
}
