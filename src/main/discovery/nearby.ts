import type { Browser, Service } from 'bonjour-service'
import { LIMITS } from '../../protocol/limits'
import type { NearbyRoom } from '../../protocol/room-view'
import type { Log } from '../host/log-file'
import type { Adapter } from './adapters'
import { BonjourPool } from './bonjour-pool'
import { inSubnet, isLoopback, isPrivate } from './ipv4'
import { type Listing, listingIn, SERVICE_TYPE } from './service'

/** A browser asks once and never drops a crashed host, so each round has a new one. */
const ROUND_MS = 1500
/** Wi-Fi loses multicast freely, so a room stays for this many rounds without an answer. */
const LISTED_ROUNDS = 9
/** Changes are gathered for this long, so that a chatty network cannot keep the screen busy. */
const GATHER_MS = 100
const MOST_ENTRIES = 64
const MOST_HOSTS = 4

interface NearbyOptions {
  adapters(): Adapter[]
  log: Log
  onChange(rooms: NearbyRoom[]): void
}

/** One room as heard from one address. A host on both Wi-Fi and cable gives two. */
interface Entry {
  sender: string
  listing: Listing
  hosts: string[]
  roundsLeft: number
}

/** Keeps a list of the rooms on the network. It starts empty, and `onChange` gets every later version. */
export function watchNearby(options: NearbyOptions): { close(): void } {
  const entries = new Map<string, Entry>()
  const pool = new BonjourPool(options.log)
  let adapters: Adapter[] = []
  let browsers: Browser[] = []
  let reported = '[]'
  let gathering: NodeJS.Timeout | undefined

  /** A record must not be able to send a player to the internet, or to a port on their own computer. */
  const isLocal = (address: string) =>
    !isLoopback(address) && (isPrivate(address) || adapters.some((adapter) => inSubnet(address, adapter)))

  function hear(service: Service, roundsLeft: number): void {
    const listing = listingIn(service)
    const { referer, addresses = [] } = service
    if (!listing || !referer || !isLocal(referer.address)) return
    const sender = referer.address
    const key = `${listing.id} ${sender}`
    if (!entries.has(key) && !hasSpaceFor(sender)) return
    // A host names all its adapters, also its VPN's. They matter only where a router has passed the answer on.
    const others = addresses.includes(sender) ? [] : addresses.filter(isLocal)
    const hosts = [sender, ...others].slice(0, MOST_HOSTS).map((address) => `${address}:${listing.port}`)
    entries.set(key, { sender, listing, hosts, roundsLeft })
    gathering ??= setTimeout(report, GATHER_MS)
  }

  function hasSpaceFor(sender: string): boolean {
    const fromSender = [...entries.values()].filter((entry) => entry.sender === sender)
    return entries.size < MOST_ENTRIES && fromSender.length < LIMITS.rooms
  }

  function report(): void {
    gathering = undefined
    for (const [key, { roundsLeft }] of entries) if (roundsLeft <= 0) entries.delete(key)
    const rooms = roomsOf([...entries.values()])
    const summary = JSON.stringify(rooms)
    if (summary === reported) return
    reported = summary
    options.onChange(rooms)
  }

  function nextRound(): void {
    for (const entry of entries.values()) entry.roundsLeft--
    gathering ??= setTimeout(report, GATHER_MS)
    for (const browser of browsers) browser.stop()
    adapters = options.adapters()
    browsers = pool.follow(adapters).map((bonjour) =>
      bonjour
        .find({ type: SERVICE_TYPE })
        .on('up', (service) => hear(service, LISTED_ROUNDS))
        .on('txt-update', (service) => hear(service, LISTED_ROUNDS))
        // A changed room says goodbye too, and is back before the next report.
        .on('down', (service) => hear(service, 0)),
    )
  }

  nextRound()
  const rounds = setInterval(nextRound, ROUND_MS).unref()

  return {
    close() {
      clearInterval(rounds)
      clearTimeout(gathering)
      for (const browser of browsers) browser.stop()
      void pool.close()
    },
  }
}

/** Rooms keep the order that they appeared in. A room's newest address goes first: the older one may be gone. */
function roomsOf(entries: Entry[]): NearbyRoom[] {
  const rooms = new Map<string, NearbyRoom>()
  for (const { listing, hosts } of entries) {
    const { id, hostName, seatsTaken, access, started, protocol } = listing
    const allHosts = [...new Set([...hosts, ...(rooms.get(id)?.hosts ?? [])])].slice(0, MOST_HOSTS)
    rooms.set(id, { id, hostName, seatsTaken, access, started, protocol, hosts: allHosts })
  }
  return [...rooms.values()]
}
