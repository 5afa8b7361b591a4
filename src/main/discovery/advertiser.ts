import { randomBytes } from 'node:crypto'
import type { Log } from '../host/log-file'
import type { Adapter } from './adapters'
import { openChannel, type Channel, type OpenChannel } from './channel'
import { createChannelPool, type ChannelPool } from './channel-pool'
import { recordsFor, type Listing } from './records'

export type { Listing }

export interface Advertiser {
  /** Advertises exactly these rooms on exactly these adapters. Sends nothing when nothing has changed. */
  sync(listings: Listing[], adapters: Adapter[]): void
  close(): Promise<void>
}

/** Each room has channels of its own, so that an answer always fits in one packet. */
export function createAdvertiser(log: Log, open: OpenChannel = openChannel): Advertiser {
  const pools = new Map<string, ChannelPool>()
  const published = new WeakMap<Channel, { label: string; summary: string }>()
  let goodbyes: Promise<unknown> = Promise.resolve()
  let closed = false

  function advertise(listing: Listing, adapters: Adapter[]): void {
    const pool = pools.get(listing.id) ?? createChannelPool(open, log)
    pools.set(listing.id, pool)
    const summary = JSON.stringify(listing)
    for (const [address, channel] of pool.follow(adapters)) {
      const before = published.get(channel)
      if (before?.summary === summary) continue
      const label = before?.label ?? `k-popoly-${randomBytes(6).toString('hex')}`
      published.set(channel, { label, summary })
      channel.publish(recordsFor(listing, label, address))
    }
  }

  function sync(listings: Listing[], adapters: Adapter[]): void {
    if (closed) return
    for (const [id, pool] of pools) {
      if (listings.some((listing) => listing.id === id)) continue
      pools.delete(id)
      goodbyes = Promise.all([goodbyes, pool.close()]).then(() => undefined)
    }
    for (const listing of listings) advertise(listing, adapters)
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
