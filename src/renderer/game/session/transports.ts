import ReconnectingWebSocket from 'partysocket/ws'
import * as z from 'zod'
import { socketUrl } from '../../../protocol/links'
import { HttpLine, openLine } from './http-line'
import { readStored, writeStored } from './stored'

const SOCKET_OPTIONS = {
  // A queue would be sent ahead of the hello.
  maxEnqueuedMessages: 0,
  minReconnectionDelay: 300,
  maxReconnectionDelay: 2500,
  reconnectionDelayGrowFactor: 1.5,
  connectionTimeout: 4000,
}

/** How long the socket is tried alone, how often HTTP is tried after that, and the socket's last chance once HTTP works. */
const SOCKET_ALONE_MS = 2000
const HTTP_EVERY_MS = 1000
const LAST_CHANCE_MS = 1000

/** Whether this tab's last messages went over HTTP. If so, a reload does not try the socket alone first. */
const WAS_ON_HTTP = 'k-popoly.was-on-http'

export interface TransportEvents {
  onOpen(): void
  onMessage(data: unknown): void
  onClose(): void
}

/**
 * Keeps one way open to a host: a WebSocket, or an HTTP line while no socket brings a message. Safari may never open
 * one, and Firefox holds each new one back for up to a minute after failures. Every loss begins with a socket again.
 */
export class Transports {
  /** The `address:port` of the latest attempt. */
  host = ''

  private socket: ReconnectingWebSocket
  private line: HttpLine | null = null
  /** The next step towards HTTP. Undefined while messages get through. */
  private standby: ReturnType<typeof setTimeout> | undefined
  private tryingHttp = false
  private attempts = 0
  private closed = false

  /** The addresses are asked for at each attempt, and tried in turn. */
  constructor(
    private readonly hosts: () => readonly string[],
    private readonly events: TransportEvents,
  ) {
    this.socket = this.dial()
    this.standBy(readStored(WAS_ON_HTTP, z.boolean(), 'tab') ? 0 : SOCKET_ALONE_MS)
  }

  send(text: string): void {
    if (this.line) this.line.send(text)
    else this.socket.send(text)
  }

  reconnect(): void {
    if (this.line) this.line.close()
    else this.socket.reconnect()
  }

  close(): void {
    this.closed = true
    this.standDown()
    this.line?.close()
    this.socket.close()
  }

  private dial(): ReconnectingWebSocket {
    const socket = new ReconnectingWebSocket(() => socketUrl(this.nextHost()), [], SOCKET_OPTIONS)
    socket.onopen = () => this.events.onOpen()
    socket.onmessage = ({ data }) => {
      if (this.standby !== undefined) writeStored(WAS_ON_HTTP, false, 'tab')
      this.standDown()
      this.events.onMessage(data)
    }
    socket.onclose = () => {
      this.standBy(SOCKET_ALONE_MS)
      this.events.onClose()
    }
    return socket
  }

  /** One that was already closing may say so much later. */
  private dropSocket(): void {
    this.socket.close()
    this.socket.onclose = null
  }

  private nextHost(): string {
    const addresses = this.hosts()
    return (this.host = addresses[this.attempts++ % addresses.length] ?? this.host)
  }

  /** The desktop window has no such trouble with sockets, and its content policy lets it fetch nothing. */
  private standBy(afterMs: number): void {
    if (this.closed || window.desktop) return
    this.standby ??= setTimeout(() => this.tryHttp(), afterMs)
  }

  private standDown(): void {
    clearTimeout(this.standby)
    this.standby = undefined
    this.tryingHttp = false
  }

  /** Tries overlap, so that one that hangs does not hold up the next. */
  private async tryHttp(): Promise<void> {
    this.tryingHttp = true
    this.standby = setTimeout(() => this.tryHttp(), HTTP_EVERY_MS)
    const url = await openLine(this.host)
    if (!url || !this.tryingHttp) return
    this.standDown()
    this.standby = setTimeout(() => this.switchTo(url), LAST_CHANCE_MS)
    if (this.socket.readyState === this.socket.OPEN) return
    // The old one may be in the middle of a pause, which nothing can cut short.
    this.dropSocket()
    this.socket = this.dial()
  }

  private switchTo(url: string): void {
    this.dropSocket()
    this.standDown()
    writeStored(WAS_ON_HTTP, true, 'tab')
    this.line = new HttpLine(url, this.events.onMessage, () => this.loseLine())
    this.events.onOpen()
  }

  private loseLine(): void {
    this.line = null
    if (!this.closed) this.socket = this.dial()
    this.standBy(0)
    this.events.onClose()
  }
}
