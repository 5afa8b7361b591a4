import type { HostMessage } from '../../../protocol/host-messages'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { fullBucket } from '../rate-limit'
import type { Timing } from '../time/timing'
import type { Transport } from './transport'

const POLICY_VIOLATION = 1008
const MISSED_PINGS = 3
const CLOSING_MS = 1000

/** What an accepted move gives back of the one token that it cost: fast play is real use. */
const MOVE_REFUND = 0.98

export interface SocketEnds {
  /** The client's address. */
  from: string
  /** The `address:port` at which it reached this host. */
  to: string
}

export interface ConnectionEvents {
  /** `text` is null for a binary message. */
  onMessage(connection: Connection, text: string | null): void
  onClose(connection: Connection): void
}

/** One client's socket or HTTP line, held to the limits. Whatever it does wrong costs only itself. */
export class Connection {
  /** Null until the hello. */
  role: 'owner' | 'guest' | null = null
  private readonly allowance = fullBucket(LIMITS.messagesPerSecond, 1000)
  private missedPings = 0
  private closing = false

  constructor(
    private readonly transport: Transport,
    readonly ends: SocketEnds,
    timing: Timing,
    private readonly events: ConnectionEvents,
  ) {
    const helloTimer = setTimeout(() => this.role ?? this.dismiss('helloFirst'), timing.helloMs)
    const heartbeat = setInterval(() => this.checkPulse(), timing.heartbeatMs)
    transport.on('message', (data, isBinary) => this.receive(data, isBinary))
    transport.on('ping', () => this.withinRate())
    transport.on('pong', () => this.withinRate())
    // The transport has already sent the fitting close code, such as 1009 for a message that is too large.
    transport.on('error', () => this.close())
    transport.on('close', () => {
      clearTimeout(helloTimer)
      clearInterval(heartbeat)
      events.onClose(this)
    })
  }

  send(message: HostMessage): void {
    this.sendEncoded(encodeMessage(message))
  }

  /** A broadcast is encoded once for all. */
  sendEncoded(message: Buffer): void {
    if (this.closing) return
    // The owner's lists of boards and saves can by themselves be larger than all that a guest may leave unread.
    const limit = this.role === 'owner' ? LIMITS.ownersUnsentBytes : LIMITS.unsentBytes
    if (this.transport.bufferedAmount > limit) this.transport.terminate()
    else this.transport.send(message, { binary: false })
  }

  creditMove(): void {
    this.allowance.content += MOVE_REFUND
  }

  /** Says why, and hangs up. */
  dismiss(code: Refusal, more: { id?: number; detail?: string } = {}): void {
    this.send({ type: 'refused', code, ...more })
    this.close(POLICY_VIOLATION, code)
  }

  close(code?: number, reason?: string): void {
    if (this.closing) return
    this.closing = true
    this.transport.close(code, reason)
    setTimeout(() => this.transport.terminate(), CLOSING_MS).unref()
  }

  private receive(data: Buffer, isBinary: boolean): void {
    if (this.withinRate()) this.events.onMessage(this, isBinary ? null : data.toString())
  }

  private withinRate(): boolean {
    this.missedPings = 0
    if (!this.closing && !this.allowance.tryRemoveTokens(1)) this.dismiss('tooFast')
    return !this.closing
  }

  private checkPulse(): void {
    if (this.missedPings++ >= MISSED_PINGS) this.transport.terminate()
    else this.transport.ping()
  }
}

export function encodeMessage(message: HostMessage): Buffer {
  return Buffer.from(JSON.stringify(message))
}
