import type { Bonjour, Service } from 'bonjour-service'
import { randomBytes } from 'node:crypto'
import type { Log } from '../host/log-file'
import type { Adapter } from './adapters'
import { BonjourPool } from './bonjour-pool'
import { type Listing, serviceFor } from './service'

export type { Listing }

export interface Advertiser {
  /** Advertises exactly these rooms on exactly these adapters. Sends nothing when nothing has changed. */
  sync(listings: Listing[], adapters: Adapter[]): void
  close(): Promise<void>
}

export function createAdvertiser(log: Log): Advertiser {
  // A pool for each room, because stopping one service makes a Bonjour forget all others of its type.
  const pools = new Map<string, BonjourPool>()
  const published = new WeakMap<Bonjour, { service: Service; summary: string }>()
  let goodbyes: Promise<unknown> = Promise.resolve()
  let closed = false

  /** A service cannot be changed, so a new one takes its place. */
  function publish(bonjour: Bonjour, listing: Listing): void {
    const summary = JSON.stringify(listing)
    const before = published.get(bonjour)
    if (before?.summary === summary) return
    if (before) {
      before.service.stop()
      // Or one that is stopped during its first announcement comes back to life, and repeats the old news.
      before.service.destroyed = true
    }
    const label = before?.service.name ?? `k-popoly-${randomBytes(6).toString('hex')}`
    published.set(bonjour, { service: bonjour.publish(serviceFor(listing, label)), summary })
  }

  function sync(listings: Listing[], adapters: Adapter[]): void {
    if (closed) return
    for (const [id, pool] of pools) {
      if (listings.some((listing) => listing.id === id)) continue
      pools.delete(id)
      goodbyes = Promise.all([goodbyes, pool.close()]).then(() => undefined)
    }
    for (const listing of listings) {
      const pool = pools.get(listing.id) ?? new BonjourPool(log)
      pools.set(listing.id, pool)
      for (const bonjour of pool.follow(adapters)) publish(bonjour, listing)
    }
  }

  return {
    sync,
    async close() {
      sync([], [])
      closed = true
      await goodbyes
    },
  }
}
