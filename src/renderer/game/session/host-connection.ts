import { BUILD } from '../../../protocol/build'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { HostMessageOf } from '../../../protocol/host-messages'
import { PROTOCOL_VERSION } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { Transports } from './transports'
import { createListeners } from './listeners'
import { type Heard, readHostMessage } from './read-host-message'

/** `offline` means that no answer came, so the request may or may not have been carried out. */
export type Failure = Refusal | 'offline'

export interface Rejection {
  code: Failure
  because?: HostMessageOf<'refused'>['because']
}

/** Each new socket or HTTP line begins with `welcome` and ends with `lost`. */
export type ConnectionEvent = Heard | { type: 'lost' }

const HEARTBEAT_MS = 5000
const ANSWER_MS = 8000
const ANSWER_AFTER_WAKING_MS = 2000

/** A connection to one host that says hello, notices when it is dead, and replaces itself until it is closed. */
export class HostConnection {
  welcomed = false

  private readonly transports: Transports
  private readonly listeners = createListeners<[ConnectionEvent]>()
  private readonly unanswered = new Map<number, (rejection: Rejection | null) => void>()
  private readonly heartbeat = setInterval(() => this.welcomed && this.ping(ANSWER_MS), HEARTBEAT_MS)
  private readonly deadlines = new Set<ReturnType<typeof setTimeout>>()
  private lastId = 0
  /** After a reload, only a host of this page's own build gives leave for another, so there can be no loop. */
  private mayReload = isFirstLoad()

  readonly listen = this.listeners.add

  /** The addresses are asked for at each attempt, and tried in turn. */
  constructor(hosts: () => readonly string[], owner?: string) {
    this.transports = new Transports(hosts, {
      onOpen: () => {
        this.send({ type: 'hello', protocol: PROTOCOL_VERSION, owner })
        this.expectAnswer(ANSWER_MS)
      },
      onMessage: (data) => this.hear(data),
      onClose: () => this.lose(),
    })
    document.addEventListener('visibilitychange', this.probe)
    window.addEventListener('online', this.probe)
  }

  /** The `address:port` of the latest attempt. */
  get host(): string {
    return this.transports.host
  }

  /** Null means done. */
  async request(message: ClientRequest): Promise<Failure | null> {
    return (await this.ask(message))?.code ?? null
  }

  /** A request with the whole of its refusal. */
  ask(message: ClientRequest): Promise<Rejection | null> {
    if (!this.welcomed) return Promise.resolve({ code: 'offline' })
    const id = ++this.lastId
    return new Promise((resolve) => {
      this.unanswered.set(id, resolve)
      this.send({ ...message, id })
      this.expectAnswer(ANSWER_MS)
    })
  }

  /** Hangs up, and goes on to the next address. */
  reconnect(): void {
    this.transports.reconnect()
  }

  close(): void {
    clearInterval(this.heartbeat)
    document.removeEventListener('visibilitychange', this.probe)
    window.removeEventListener('online', this.probe)
    this.transports.close()
    this.lose()
  }

  /** After a phone is unlocked, its socket can look open and be dead. */
  private readonly probe = (): void => {
    if (this.welcomed && !document.hidden) this.ping(ANSWER_AFTER_WAKING_MS)
  }

  private ping(withinMs: number): void {
    this.send({ type: 'ping' })
    this.expectAnswer(withinMs)
  }

  private send(message: ClientRequest): void {
    this.transports.send(JSON.stringify(message))
  }

  private expectAnswer(withinMs: number): void {
    this.deadlines.add(setTimeout(() => this.reconnect(), withinMs))
  }

  private clearDeadlines(): void {
    this.deadlines.forEach((deadline) => clearTimeout(deadline))
    this.deadlines.clear()
  }

  private hear(data: unknown): void {
    this.clearDeadlines()
    const heard = readHostMessage(data)
    if (!heard) return
    if (isOfOtherVersion(heard)) {
      if (window.desktop) return this.listeners.call({ type: 'fault', fault: 'otherVersion' })
      if (this.mayReload) return this.reloadPage()
    } else if (heard.type === 'welcome') {
      this.mayReload = true
    }
    if (heard.type === 'welcome') this.welcomed = true
    if (heard.type === 'done') this.answer(heard.id, null)
    if (heard.type === 'refused' && heard.id !== undefined) this.answer(heard.id, heard)
    this.listeners.call(heard)
  }

  /** The host has been updated under this tab. Nobody hears of it, so the new page finds the visit as it was. */
  private reloadPage(): void {
    this.close()
    location.reload()
  }

  private answer(id: number, rejection: Rejection | null): void {
    this.unanswered.get(id)?.(rejection)
    this.unanswered.delete(id)
  }

  private lose(): void {
    this.clearDeadlines()
    for (const id of this.unanswered.keys()) this.answer(id, { code: 'offline' })
    if (!this.welcomed) return
    this.welcomed = false
    this.listeners.call({ type: 'lost' })
  }
}

function isOfOtherVersion(heard: Heard): boolean {
  return heard.type === 'welcome' ? heard.build !== BUILD : heard.type === 'fault' && heard.fault === 'otherVersion'
}

function isFirstLoad(): boolean {
  const navigations = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return navigations.some(({ type }) => type !== 'reload')
}
