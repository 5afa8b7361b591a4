import type { Link } from '../../protocol/links'
import { createHostCore } from './host-core'
import type { Log } from './log-file'
import { Network } from './network'
import { loadOwnerSecret } from './storage/owner-secret'
import { SYSTEM_TIME } from './time/clock'
import { DEFAULT_TIMING, type Timing } from './time/timing'
import { Connection } from './web/connection'
import { Listeners } from './web/listeners'
import { servePage } from './web/page'
import { WebServer } from './web/web-server'

export interface HostOptions {
  port: number
  /** Without it the host listens on loopback, and on the local network only while a room is shared. */
  bind?: string
  /** Keeps even a given `bind` address shut until a room is shared. */
  loopbackUntilShared?: boolean
  discovery: boolean
  dataDir: string
  /** The folder of the built page. */
  webRoot: string
  log: Log
  timing?: Partial<Timing>
  /** Whose firewall to allow for: this system's unless given. */
  platform?: NodeJS.Platform
  onHostingChange?(hosting: boolean): void
}

export interface Host {
  ownerLink: Link
  /** What would be lost if the host stopped now: null if nothing, and otherwise how many games are among it. */
  unwritten(): { games: number } | null
  /** Returns the new files. */
  exportUnwritten(folder: string): Promise<string[]>
  close(): Promise<void>
}

export async function startHost(options: HostOptions): Promise<Host> {
  const timing = { ...DEFAULT_TIMING, ...options.timing }
  const ownerSecret = loadOwnerSecret(options.dataDir, options.log)
  const web: WebServer = new WebServer(
    servePage(options.webRoot),
    (socket, ends) => new Connection(socket, ends, timing, core.dispatcher),
    timing.helloMs,
  )
  const network = new Network(new Listeners(() => web.createListener(), options.log), options)
  const core = createHostCore({ ...options, ownerSecret, network, time: SYSTEM_TIME, timing })

  const host = await network.open(options.port)
  core.begin()

  return {
    ownerLink: { host, owner: ownerSecret },
    unwritten: core.unwritten,
    exportUnwritten: core.exportUnwritten,
    async close() {
      // Dropped without a goodbye, the players' devices keep trying, and are back when their room is.
      web.dropAll()
      await core.end()
      web.dropAll()
    },
  }
}
