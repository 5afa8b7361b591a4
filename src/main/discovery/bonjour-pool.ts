import Bonjour from 'bonjour-service'
import type { EventEmitter } from 'node:events'
import { isIPv4 } from 'node:net'
import type { Log } from '../host/log-file'
import type { Adapter } from './adapters'
import { isLoopback } from './ipv4'

/** One Bonjour for each adapter, since each sends on a single one. */
export class BonjourPool {
  private readonly open = new Map<string, Bonjour>()
  private readonly failed = new WeakSet<Bonjour>()
  private readonly logged = new Set<string>()

  constructor(private readonly log: Log) {}

  /** Opens and closes until there is one on each adapter. One that has failed is opened anew. */
  follow(adapters: Adapter[]): Bonjour[] {
    const wanted = adapters.map(({ address }) => address).filter((address) => isIPv4(address) && !isLoopback(address))
    for (const [address, bonjour] of this.open) {
      if (wanted.includes(address) && !this.failed.has(bonjour)) continue
      this.open.delete(address)
      void close(bonjour)
    }
    for (const address of wanted) if (!this.open.has(address)) this.open.set(address, this.openOn(address))
    return [...this.open.values()]
  }

  async close(): Promise<void> {
    const closing = [...this.open.values()].map(close)
    this.open.clear()
    await Promise.all(closing)
  }

  private openOn(address: string): Bonjour {
    const onError = (error: unknown) => {
      this.failed.add(bonjour)
      // It is tried again every few seconds, which would fill the log.
      if (!this.logged.has(address)) this.log(`Nearby games do not work on ${address}; links and codes still do`, error)
      this.logged.add(address)
    }
    // Only a socket bound to every address hears multicast; `interface` picks where it joins and sends.
    const socketOptions: object = { interface: address, bind: '0.0.0.0' }
    const bonjour = new Bonjour(socketOptions, onError)
    // The socket is private, but nothing else hears its errors: unheard, a taken port 5353 would end the process.
    const socket: EventEmitter = bonjour['server'].mdns
    socket.on('error', onError)
    // A warning is either a packet that makes no sense or a failed system call, such as joining the group.
    socket.on('warning', (warning: NodeJS.ErrnoException) => warning.syscall && onError(warning))
    return bonjour
  }
}

/** `destroy` alone says no goodbye. */
function close(bonjour: Bonjour): Promise<void> {
  return new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)))
}
