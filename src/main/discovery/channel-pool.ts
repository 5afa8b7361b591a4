import { isIPv4 } from 'node:net'
import type { Log } from '../host/log-file'
import type { Adapter } from './adapters'
import type { Channel, OpenChannel } from './channel'
import { isLoopback } from './ipv4'

export interface ChannelPool {
  /** Opens and closes channels until there is one on each adapter. One that failed is opened anew. */
  follow(adapters: Adapter[]): Map<string, Channel>
  close(): Promise<void>
}

export function createChannelPool(open: OpenChannel, log: Log): ChannelPool {
  const channels = new Map<string, Channel>()
  const failed = new Set<Channel>()
  const reported = new Set<string>()
  let closing: Promise<unknown> = Promise.resolve()

  function add(address: string): void {
    const channel = open(address, (error) => {
      if (channels.get(address) !== channel) return
      failed.add(channel)
      // It is tried again every few seconds, which would fill the log.
      if (!reported.has(address)) log(`Nearby games do not work on ${address}; links and codes still do`, error)
      reported.add(address)
    })
    channels.set(address, channel)
  }

  function follow(adapters: Adapter[]): Map<string, Channel> {
    const wanted = adapters.map(({ address }) => address).filter((address) => isIPv4(address) && !isLoopback(address))
    for (const [address, channel] of channels) {
      const broken = failed.delete(channel)
      if (wanted.includes(address) && !broken) continue
      channels.delete(address)
      closing = Promise.all([closing, channel.close(wanted.includes(address))]).then(() => undefined)
    }
    for (const address of wanted) if (!channels.has(address)) add(address)
    return channels
  }

  return {
    follow,
    async close() {
      follow([])
      await closing
    },
  }
}
