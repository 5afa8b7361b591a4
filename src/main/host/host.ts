import { join } from 'node:path'
import { LIMITS } from '../../protocol/limits'
import type { Link } from '../../protocol/links'
import type { Log } from './log-file'
import { Network } from './network'
import { Publicity } from './publicity'
import { RateLimit } from './rate-limit'
import { Reception } from './requests/reception'
import { Rooms } from './rooms/rooms'
import { Boards } from './storage/boards'
import { loadOwnerSecret } from './storage/owner-secret'
import { Saves } from './storage/saves'
import { DEFAULT_TIMING, type Timing } from './timing'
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
  onHostingChange?(hosting: boolean): void
}

export interface Host {
  ownerLink: Link
  close(): Promise<void>
}

export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir, discovery, log } = options
  const timing = { ...DEFAULT_TIMING, ...options.timing }
  const ownerSecret = loadOwnerSecret(dataDir, log)
  const logNetworkError = (error: unknown): void => log('Could not update the network', error)

  const web: WebServer = new WebServer(
    servePage(options.webRoot),
    (socket, address) => new Connection(socket, address, timing, reception),
    timing.helloMs,
  )
  const network = new Network(new Listeners(() => web.createListener(), log), options)
  const saves = new Saves(join(dataDir, 'saves'), { log, retryMs: timing.saveRetryMs })
  const boards = new Boards(join(dataDir, 'boards'))
  const rooms: Rooms = new Rooms({ saves, network, timing }, () => void publicity.sync().catch(logNetworkError))
  const publicity = new Publicity(rooms, network, options)
  const wrongGuesses = new RateLimit(LIMITS.wrongGuessesPerMinute, 60_000)
  const parts = { rooms, saves, boards, network, publicity, wrongGuesses }
  const reception = new Reception(parts, { ownerSecret, discovery, log })

  const host = await network.open(options.port)
  const networkCheck = setInterval(() => publicity.checkNetwork().catch(logNetworkError), timing.networkCheckMs)

  return {
    ownerLink: { host, owner: ownerSecret },
    async close() {
      clearInterval(networkCheck)
      // Dropped without a goodbye, the players' devices keep trying, and are back when the game is resumed.
      web.dropAll()
      for (const room of rooms.all) rooms.close(room)
      await network.close()
      await publicity.close()
      web.dropAll()
    },
  }
}
