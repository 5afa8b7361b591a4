// One visit to one room. It gets in, and gets back in by itself until it has ended. Its states:
//
//   joining      The host has not answered yet. A known host is waited for; any other gets a while to answer.
//   inside       The room has let this device in.
//   unreachable  There is no socket. The known address is tried, and new ones are asked to prove themselves.
//   notOpen      The host is up, but has not continued the game. The visit knocks again and again.
//   ended        The player has left, or has been told why there is no way in. Nothing follows.
//
// Each welcome is answered with a knock, which leads to inside, notOpen or ended.
import type { ClientRequest } from '../../../protocol/client-messages'
import type { HostMessage, HostMessageOf } from '../../../protocol/host-messages'
import type { Link } from '../../../protocol/links'
import type { Refusal } from '../../../protocol/refusals'
import type { RoomView } from '../../../protocol/room-view'
import { type ConnectionEvent, type Failure, HostConnection, type Rejection } from './host-connection'
import { NewAddresses } from './new-addresses'
import type { useOwnHost } from './own-host'
import type { HostFault } from './read-host-message'
import { storeAsLatest, type StoredVisit, storeForTab, updateVisit, visitTo } from './stored-visits'

export type VisitState = 'joining' | 'inside' | 'unreachable' | 'notOpen' | 'ended'

/** Why a device did not get into a room, or is there no longer. */
export type Problem = Refusal | HostFault | 'unreachable' | 'removed' | 'closed' | 'gone' | 'closedByYou' | 'savedByYou'

export interface VisitListener {
  /** The state or the doubted address may have changed. */
  onChange(): void
  onMessage(message: HostMessage): void
  /** Null when there is nothing to explain. */
  onEnd(problem: Problem | null): void
}

export interface VisitOptions {
  /** More addresses that may lead to the room. */
  alternatives?: readonly string[]
  /** For an owner: continue the saved game if the host does not have the room open. */
  resume?: boolean
}

const TRY_AGAIN_MS = 2000
const PATIENCE_PER_ADDRESS_MS = 5000
const STILL_HERE_MS = 60_000
const PASSING: readonly Failure[] = ['tooFast', 'tooManyGuesses', 'roomCrowded', 'hostError']

export class Visit {
  state: VisitState = 'joining'
  readonly connection: HostConnection
  readonly newAddresses = new NewAddresses(
    () => this.claimedAddresses(),
    (standing) => (standing === 'trusted' ? this.connection.reconnect() : this.listener.onChange()),
  )

  private alternatives: readonly string[]
  private resume: boolean
  private shownKey: string | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly stopListening: () => void

  constructor(
    private stored: StoredVisit,
    options: VisitOptions,
    private readonly ownHost: ReturnType<typeof useOwnHost>,
    private readonly listener: VisitListener,
  ) {
    this.alternatives = options.alternatives ?? []
    this.resume = options.resume ?? false
    const shared = stored.host === null ? ownHost.connection : null
    this.connection = shared ?? new HostConnection(() => this.addressesToDial())
    this.stopListening = this.connection.listen((event) => this.hear(event))
  }

  /** The way to this room at the address that was tried last. */
  get invitation(): Link {
    return { host: this.connection.host, room: this.stored.room, code: this.stored.code }
  }

  join(): void {
    storeForTab(this.stored.key)
    this.become('joining')
    if (this.connection.welcomed) void this.knock()
  }

  /** For the owner, whom `createRoom` and `resumeGame` put in the room. */
  async open(message: ClientRequest): Promise<Failure | null> {
    const failure = await this.connection.request(message)
    if (failure) this.end(null)
    else this.become('inside')
    return failure
  }

  /** Resolves once the host has let go, or cannot be asked to. */
  async leave(farewell: ClientRequest): Promise<void> {
    const answered = this.connection.request(farewell)
    this.end(null)
    await answered
  }

  /** Ends without a word to the host or the player, so that the visit can be taken up again. */
  stop(): void {
    this.state = 'ended'
    clearTimeout(this.timer)
    this.newAddresses.reset()
    this.stopListening()
    if (this.stored.host !== null) this.connection.close()
  }

  private end(problem: Problem | null): void {
    if (this.state === 'ended') return
    updateVisit(this.stored.key, { staying: false })
    storeForTab(null)
    this.stop()
    this.listener.onEnd(problem)
  }

  /** Each state has one thing that it does if nothing else happens first. */
  private become(state: Exclude<VisitState, 'ended'>): void {
    if (this.state === 'ended') return
    this.state = state
    clearTimeout(this.timer)
    const [ms, action] = this.deadlineIn(state)
    this.timer = setTimeout(action, ms)
    this.listener.onChange()
  }

  private deadlineIn(state: Exclude<VisitState, 'ended'>): [ms: number, action: () => void] {
    switch (state) {
      case 'joining':
        if (this.stored.admitted || this.stored.host === null) return [TRY_AGAIN_MS, () => this.keepLooking()]
        return [PATIENCE_PER_ADDRESS_MS * (this.alternatives.length + 2), () => this.end('unreachable')]
      case 'inside':
        return [STILL_HERE_MS, () => this.noteStillHere()]
      case 'unreachable':
        return [TRY_AGAIN_MS, () => this.keepLooking()]
      case 'notOpen':
        return [TRY_AGAIN_MS, () => this.knockAgain()]
    }
  }

  private hear(event: ConnectionEvent): void {
    if (event.type === 'fault') return this.end(event.fault)
    if (event.type === 'lost') return this.become(this.stored.admitted ? 'unreachable' : 'joining')
    if (event.type === 'welcome') return void this.knock()
    if (!this.connection.welcomed) return
    if (event.type === 'left') return this.shownOut(event)
    if (event.type === 'room' && this.takeUpEarlierVisit(event.room)) return
    if (event.type === 'room') this.noteRoom(event.room)
    this.listener.onMessage(event)
  }

  private async knock(): Promise<void> {
    clearTimeout(this.timer)
    if (!this.stored.admitted) this.beginAt(this.stored.host && this.connection.host)
    const { room, code, key } = this.stored
    const rejection = await this.connection.ask({ type: 'join', room, code, key })
    if (this.state === 'ended') return
    if (rejection?.code === 'roomNotOpen' && this.isOwner()) return this.continueSavedGame()
    this.answered(rejection)
  }

  private async continueSavedGame(): Promise<void> {
    const { room } = this.stored
    const file = this.resume && room ? await this.ownHost.latestSaveOf(room) : undefined
    if (this.state === 'ended' || !this.connection.welcomed) return
    if (file) this.answered(await this.connection.ask({ type: 'resumeGame', file }))
    else this.end(this.stored.admitted ? null : 'roomNotOpen')
  }

  private answered(rejection: Rejection | null): void {
    if (!rejection) return this.become('inside')
    const { code, because } = rejection
    if (code === 'offline') return
    const { admitted } = this.stored
    const isWrongHost = code === 'wrongCode' || code === 'roomNotOpen'
    const [nextAddress] = admitted ? [] : this.alternatives

    if (because === 'removed') this.end(because)
    else if (nextAddress && isWrongHost) this.moveOnTo(nextAddress)
    else if (because === 'gone') this.goneFromHere()
    else if (code === 'roomNotOpen' || (admitted && PASSING.includes(code))) this.become('notOpen')
    else this.end(code)
  }

  /** Another computer may have been given the host's old address, so a room that is still listed is not given up. */
  private goneFromHere(): void {
    this.alternatives = []
    this.newAddresses.settle(this.connection.host, 'dismissed')
    if (this.newAddresses.anyLeft) this.become('notOpen')
    else this.end('gone')
  }

  private shownOut({ reason, saved }: HostMessageOf<'left'>): void {
    if (this.state !== 'inside') return
    if (reason !== 'closed') this.end(reason === 'asked' ? null : reason)
    else if (this.isOwner()) this.end(saved ? 'savedByYou' : 'closedByYou')
    else if (saved) this.become('notOpen')
    else this.end('closed')
  }

  private keepLooking(): void {
    this.askNewAddresses()
    this.become('unreachable')
  }

  private knockAgain(): void {
    this.askNewAddresses()
    if (this.newAddresses.trusted.length > 0) this.connection.reconnect()
    else void this.knock()
  }

  private askNewAddresses(): void {
    if (this.stored.room) this.newAddresses.askForProofs(this.stored.room, this.stored.key)
  }

  /** A first visit tries the addresses that the player chose. A key that has opened a room goes only where it is safe. */
  private addressesToDial(): string[] {
    const { host, admitted } = this.stored
    return [...(host ? [host] : []), ...(admitted ? this.newAddresses.trusted : this.alternatives)]
  }

  private claimedAddresses(): string[] {
    const { host, room, admitted } = this.stored
    if (host === null || !admitted) return []
    const listed = this.ownHost.nearby.flatMap(({ id, hosts }) => (id === room ? hosts : []))
    return [...this.alternatives, ...listed].filter((address) => address !== host)
  }

  /** Each address of a first visit may be another host, so each gets a key of its own. */
  private beginAt(host: string | null): void {
    if (host !== this.stored.host) {
      this.alternatives = this.addressesToDial().filter((other) => other !== host)
      this.stored = visitTo({ ...this.stored, host })
    }
    // Only once, so that a tab that waits does not push ahead of a later visit.
    if (this.shownKey !== this.stored.key) storeAsLatest(this.stored)
    this.shownKey = this.stored.key
  }

  private moveOnTo(host: string): void {
    this.stored = visitTo({ ...this.stored, host })
    this.alternatives = this.alternatives.filter((other) => other !== host)
    this.connection.reconnect()
  }

  /** A room's code can change, so only its answer tells that this device already has a key there, and perhaps a seat. */
  private takeUpEarlierVisit({ id: room }: RoomView): boolean {
    if (this.stored.admitted || this.isOwner()) return false
    const earlier = visitTo({ host: this.stored.host, room })
    if (!earlier.admitted) return false
    this.stored = { ...earlier, code: this.stored.code }
    this.alternatives = []
    storeAsLatest(this.stored)
    void this.knock()
    return true
  }

  private noteRoom({ id, invite }: RoomView): void {
    const code = invite?.code ?? this.stored.code
    const isAsStored = this.state === 'inside' && id === this.stored.room && code === this.stored.code
    if (isAsStored) return
    const host = this.stored.host && this.connection.host
    this.stored = { ...this.stored, host, room: id, code, admitted: true, staying: true, seenAt: Date.now() }
    storeAsLatest(this.stored)
    this.resume = true
    this.alternatives = []
    this.newAddresses.reset()
  }

  /** This also takes back the goodbye of another tab that has left the same room. */
  private noteStillHere(): void {
    updateVisit(this.stored.key, { staying: true, seenAt: Date.now() })
    this.become('inside')
  }

  private isOwner(): boolean {
    return this.stored.host === null && this.ownHost.isOwner
  }
}
