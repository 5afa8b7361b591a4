// A room's phases:
//
//   lobby     People sit down, and the owner sets the game up.
//   starting  The dice are being settled.
//   playing   A game is under way.
//   over      Its result is shown, until a rematch or the way back to the lobby.
import type { Board } from '../../../engine/board/board'
import { decksDigest } from '../../../engine/dice/decks-digest'
import type { DiceTerms } from '../../../engine/dice/stream'
import { sameData } from '../../../engine/record/same-data'
import { MIN_PLAYERS } from '../../../engine/state'
import { bestOf } from '../../../protocol/crowd'
import type { HostMessage } from '../../../protocol/host-messages'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import type { RoomView } from '../../../protocol/room-view'
import { Crowd } from '../crowd/crowd'
import type { League } from '../league/league'
import type { Network } from '../network'
import { Ceremony } from '../play/ceremony'
import { firstHeader } from '../play/first-header'
import { Match } from '../play/match'
import { Referee } from '../play/referee'
import { RateLimit } from '../rate-limit'
import { Claims } from '../seats/claims'
import { playsNextGame } from '../seats/seat-status'
import { Seating } from '../seats/seating'
import type { Journal } from '../storage/journal'
import type { RoomFile, Settings, StoredRoom } from '../storage/room-files'
import type { Saves } from '../storage/saves'
import type { Unwritten } from '../storage/unwritten'
import type { Alarm, Clock, Time } from '../time/clock'
import type { Timing } from '../time/timing'
import type { Connection } from '../web/connection'
import { Connections } from './connections'
import { RoomAccess } from './room-access'
import { emptyRoom, roomEntryOf, storedFormOf } from './stored-form'
import { factsOf, viewsOf } from './views'

export interface RoomServices {
  saves: Saves
  unwritten: Unwritten
  league: League
  network: Network
  time: Time
  hostClock: Clock
  timing: Timing
  unusedPin(): string
  onChange(room: Room): void
}

/**
 * `hostStops`: it opens again as it is. Its sockets are gone by then, so their devices keep trying.
 * `replaced`: a saved game takes its id. `done`: the owner closes it, or it has stood empty. `deleted`: its save is.
 */
export type Closing = 'hostStops' | 'replaced' | 'done' | 'deleted'

/** A gathering of devices and seats, which lasts from the lobby through any number of games. */
export class Room {
  readonly id: string
  readonly settings: Settings
  readonly seating: Seating
  readonly claims: Claims
  readonly access: RoomAccess
  readonly crowd: Crowd
  readonly connections = new Connections()
  readonly reactions = new RateLimit(LIMITS.reactionsPerTenSeconds, 10_000)
  readonly proposals = new RateLimit(LIMITS.proposalsPerMinute, 60_000)
  readonly showProgress = new RateLimit(LIMITS.showProgressPerSecond, 1000)
  board: Board
  /** The device that the owner lets start, pause and rematch. */
  remote: string | undefined
  ceremony: Ceremony | null = null
  referee: Referee | null = null
  private startingStage: string | undefined
  private readonly upkeep: Alarm
  private told: { facts: unknown; board: Board } | null = null
  private closed = false

  constructor(
    stored: StoredRoom,
    journal: Journal | null,
    private readonly file: RoomFile,
    readonly services: RoomServices,
  ) {
    this.id = stored.id
    this.settings = { ...stored.settings }
    this.board = stored.board
    this.access = new RoomAccess(stored.door)
    this.seating = new Seating(stored.seats, () => this.referee?.match.clock.ms ?? 0)
    this.claims = new Claims(stored.claims, this.seating, () => this.referee?.match)
    this.remote = stored.remote
    this.crowd = new Crowd(stored.crowd, {
      seating: this.seating,
      connections: this.connections,
      hostClock: services.hostClock,
      timing: services.timing,
      match: () => this.referee?.match,
      keep: () => this.change(() => file.keep(storedFormOf(this))),
    })
    if (journal) this.referee = this.refereeFor(journal, stored.game?.botsAlone ?? null)
    this.upkeep = services.hostClock.alarm(() => this.checkFiles())
    this.upkeep.set(services.hostClock.ms + services.timing.saveRetryMs)
  }

  get phase(): RoomView['phase'] {
    if (this.ceremony) return 'starting'
    if (!this.referee) return 'lobby'
    return this.referee.match.isOver ? 'over' : 'playing'
  }

  /** The career's stage that is being started, played or shown. */
  get stage(): string | undefined {
    return this.ceremony ? this.startingStage : this.referee?.match.info.stage
  }

  /** The one way in which a room changes. Afterwards it draws the consequences, saves itself and tells everyone. */
  change<Result>(act: () => Result): Result {
    try {
      return act()
    } finally {
      if (!this.closed) this.settle()
    }
  }

  /** For when something that the room shows has changed outside it. */
  refresh(): void {
    this.change(() => {})
  }

  admit(connection: Connection, device: string): void {
    const earlier = this.connections.deviceOf(connection)
    if (earlier !== undefined && earlier !== device) this.release(connection)
    this.connections.add(connection, device)
    this.access.noteAdmitted(device)
    const seats = this.seating.heldBy(device)
    this.seating.note('arrived', seats)
    const people = this.referee?.attendance.people() ?? []
    if (people.some((seat) => seats.includes(this.seating.at(seat)))) this.referee?.attendance.noteSignOfLife()
  }

  release(connection: Connection, farewell?: HostMessage): void {
    const device = this.connections.deviceOf(connection)
    if (device === undefined) return
    this.connections.remove(connection)
    if (farewell) connection.send(farewell)
    if (!this.connections.isHere(device)) this.seating.note('dropped', this.seating.heldBy(device))
  }

  /** Starts a first game or a rematch, once the dice are settled with the devices that are here. */
  start(stage?: string): Refusal | undefined {
    if (this.seating.players.filter(({ status }) => playsNextGame(status)).length < MIN_PLAYERS) return 'tooFewPlayers'
    this.putGameAway()
    const devices = new Set(this.connections.devices.filter((device) => this.seating.heldBy(device).length > 0))
    const { hostClock: clock, timing } = this.services
    const step = { clock, ms: timing.ceremonyStepMs, change: (act: () => void) => this.change(act) }
    this.startingStage = stage
    this.ceremony = new Ceremony(devices, decksDigest(this.board), step)
  }

  putGameAway(): void {
    this.referee?.close()
    this.referee = null
    this.crowd.forgetScores()
    this.seating.remove(({ status }) => !playsNextGame(status))
  }

  close(cause: Closing): void {
    const { referee, connections } = this
    this.closed = true
    this.upkeep.set(Infinity)
    this.ceremony?.cancel()
    this.crowd.close()
    referee?.close()
    const { stored, worthWaiting } = this.remainsAfter(cause)
    this.file.keep(stored)
    this.file.close()
    for (const connection of connections.all) {
      this.release(connection, { type: 'left', reason: 'closed', saved: worthWaiting })
    }
  }

  private remainsAfter(cause: Closing): { stored: StoredRoom; worthWaiting: boolean } {
    const hasGameOn = this.phase === 'playing'
    switch (cause) {
      case 'hostStops':
      case 'replaced':
        return { stored: storedFormOf(this), worthWaiting: true }
      case 'done':
        return {
          stored: { ...storedFormOf(this), dismissed: !hasGameOn },
          worthWaiting: hasGameOn,
        }
      case 'deleted':
        return { stored: { ...emptyRoom(this.id, 'solo', ''), dismissed: true }, worthWaiting: false }
    }
  }

  private settle(): void {
    if (this.ceremony?.terms) this.beginGame(this.ceremony, this.ceremony.terms)
    if (this.settings.access === 'private') this.access.changeKnownPin(this.services.unusedPin)
    if (this.remote !== undefined && !this.seating.staysAt(this.remote)) this.remote = undefined
    this.referee?.review()
    this.claims.dropLapsed()
    if (this.phase !== 'playing') this.settings.paused = false
    if (this.hasNews()) this.saveAndTell()
    this.referee?.tell()
    const match = this.referee?.match
    if (match) this.crowd.follow(match)
    if (match?.isOver) this.services.league.noteEnding(match, bestOf(this.crowd.guessers()))
  }

  private beginGame(ceremony: Ceremony, dice: DiceTerms): void {
    const setup = { board: this.board, rules: this.settings.rules, dice, room: roomEntryOf(this), stage: this.stage }
    this.referee = this.refereeFor(this.services.saves.create(firstHeader(ceremony, setup)), null)
    this.ceremony = null
    this.seating.note('gameBegan', this.seating.players)
  }

  private refereeFor(journal: Journal, botsAlone: RoomView['botsAlone']): Referee {
    const { seating, connections, settings, crowd } = this
    const { time, hostClock, timing } = this.services
    const change = (act: () => void): void => this.change(act)
    const venue = { seating, connections, settings, crowd, hostClock, timing, change }
    return new Referee(new Match(journal, time), venue, botsAlone)
  }

  /** Most moves change nothing in the room, and comparing its facts is much quicker than storing and showing it. */
  private hasNews(): boolean {
    const { told, board, connections } = this
    return told?.board !== board || connections.hasNewcomer || !sameData(told.facts, factsOf(this))
  }

  private saveAndTell(): void {
    const hasChanged = this.file.keep(storedFormOf(this))
    const journal = hasChanged && this.phase === 'playing' ? this.referee?.match.journal : undefined
    journal?.noteRoom({ ...roomEntryOf(this), ...(journal.saved.room.exported && { exported: true }) })
    // Taken anew, since they say whether saving worked.
    const facts = factsOf(this)
    this.told = { facts: structuredClone(facts), board: this.board }
    this.connections.showRoom(viewsOf(facts))
    this.services.onChange(this)
  }

  /** A file can fail or vanish at any time, also while nobody moves. */
  private checkFiles(): void {
    this.upkeep.set(this.services.hostClock.ms + this.services.timing.saveRetryMs)
    this.change(() => {
      this.referee?.match.journal.catchUp()
      this.file.catchUp()
    })
  }
}
