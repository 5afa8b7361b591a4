import { join } from 'node:path'
import { LIMITS } from '../../protocol/limits'
import { Firewall, type FirewallOptions } from './firewall'
import { League } from './league/league'
import type { Network } from './network'
import { Advertising } from './advertising'
import { RateLimit } from './rate-limit'
import { Dispatcher } from './requests/dispatcher'
import { Rooms } from './rooms/rooms'
import { Boards } from './storage/boards'
import { exportUnwritten } from './storage/export-save'
import { Pictures } from './storage/pictures'
import { RoomFiles } from './storage/room-files'
import { Saves } from './storage/saves'
import { Unwritten } from './storage/unwritten'
import { Clock, type Time } from './time/clock'
import type { Timing } from './time/timing'

interface CoreOptions extends FirewallOptions {
  ownerSecret: string
  discovery: boolean
  network: Network
  time: Time
  timing: Timing
  onHostingChange?(hosting: boolean): void
}

/** All of the host but its sockets: the rooms, what they store, and the dispatcher that messages are handed to. */
export function createHostCore(options: CoreOptions) {
  const { dataDir, network, time, timing, log } = options
  const hostClock = new Clock(time)
  const unwritten = new Unwritten(log)
  const saves = new Saves(dataDir, unwritten, log)
  const roomFiles = new RoomFiles(join(dataDir, 'rooms'), unwritten)
  const boards = new Boards(join(dataDir, 'boards'))
  const pictures = new Pictures(join(dataDir, 'pictures'))
  const league = new League(join(dataDir, 'league'), saves, unwritten, log)
  const logNetworkError = (error: unknown): void => log('Could not update the network', error)
  const services = { saves, roomFiles, unwritten, league, boards, network, time, hostClock, timing }
  const rooms: Rooms = new Rooms(services, () => void advertising.sync().catch(logNetworkError))
  const firewall = new Firewall(options)
  const advertising = new Advertising(rooms, network, firewall, options)
  const rateLimits = {
    wrongGuesses: new RateLimit(LIMITS.wrongGuessesPerMinute, 60_000),
    pictureRequests: new RateLimit(LIMITS.pictureRequestsPerMinute, 60_000),
  }

  function checkNetwork(): void {
    hostClock.after(timing.networkCheckMs, checkNetwork)
    advertising.checkNetwork().catch(logNetworkError)
  }

  function retryWrites(): void {
    hostClock.after(timing.saveRetryMs, retryWrites)
    unwritten.retry()
  }

  async function packSaves(): Promise<void> {
    const arePacked = await saves.packFinished().catch((error) => log('Could not pack the saves', error))
    if (!arePacked) hostClock.after(timing.tidyAgainMs, startPacking)
  }

  const startPacking = (): void => void saves.tasks.track(packSaves())

  return {
    tasks: saves.tasks,

    /** Null when all is on the disk. */
    unwritten: () => (unwritten.isEmpty ? null : { games: saves.unwrittenGames.length }),
    exportUnwritten: (folder: string) => exportUnwritten(saves, folder),

    dispatcher: new Dispatcher(
      {
        rooms,
        saves,
        boards,
        pictures,
        league,
        boardWatchers: new Set(),
        network,
        firewall,
        advertising,
        ...rateLimits,
      },
      options,
    ),

    /** Once the host listens, so that an invite knows its port. */
    begin(): void {
      hostClock.run(true)
      hostClock.after(timing.saveRetryMs, retryWrites)
      hostClock.after(timing.networkCheckMs, checkNetwork)
      hostClock.after(timing.tidyAfterMs, startPacking)
      hostClock.after(timing.tidyAfterMs, () => void league.catchUp())
      try {
        rooms.reopenLobbies()
      } catch (error) {
        log('Could not open the stored lobbies', error)
      }
    },

    async end(): Promise<void> {
      hostClock.run(false)
      saves.tasks.stopping = true
      for (const room of rooms.all) rooms.close(room, 'hostStops')
      await network.close()
      await advertising.close()
      await saves.tasks.settled()
      unwritten.retry()
      await saves.tasks.settled()
    },
  }
}
