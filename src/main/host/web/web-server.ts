import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'
import { LIMITS, SOCKET_PATH } from '../../../protocol/limits'
import { authorityOf } from '../network'
import { ConnectionLimits } from './connection-limits'
import type { Transport } from './transport'
import type { SocketEnds } from './connection'
import { HttpLines, isForLines } from './http-lines'
import { hasLocalHost, hasOwnOrigin } from './request-guard'

/** Speaks HTTP and WebSocket on whatever connections the listeners hand it. */
export class WebServer {
  private readonly sockets = new Set<Socket>()
  private readonly limits = new ConnectionLimits()
  private readonly lines = new HttpLines(this.limits, (line, socket) => this.onTransport(line, endsOf(socket)))
  private readonly upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.messageBytes,
  })

  constructor(
    private readonly onRequest: RequestListener,
    private readonly onTransport: (transport: Transport, ends: SocketEnds) => void,
    private readonly helloMs: number,
  ) {}

  createListener(): Server {
    const server = createServer(
      { requestTimeout: this.helloMs, headersTimeout: this.helloMs, connectionsCheckingInterval: this.helloMs / 2 },
      (request, response) => this.serve(request, response),
    )
    // ws lifts this from a socket that it takes over, and so does a poll that waits.
    server.timeout = this.helloMs
    // Longer than the pause between a client's pings, which would otherwise meet a connection that is closing.
    server.keepAliveTimeout = this.helloMs
    server.on('connection', (socket) => this.admit(socket))
    server.on('upgrade', (request, socket, head) => {
      const { headers, url } = request
      if (socket.writableEnded) return
      if (url?.split('?')[0] !== SOCKET_PATH) return turnAway(socket, 404)
      if (!hasLocalHost(headers) || !hasOwnOrigin(headers)) return turnAway(socket, 403)
      this.upgrader.handleUpgrade(request, socket, head, (upgraded) =>
        this.onTransport(upgraded, endsOf(request.socket)),
      )
    })
    return server
  }

  dropAll(): void {
    this.lines.dropAll()
    for (const socket of this.sockets) socket.destroy()
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    // A connection that was turned away is still read.
    if (request.socket.writableEnded) return
    if (isForLines(request.url)) this.lines.serve(request, response)
    else this.onRequest(request, response)
  }

  private admit(socket: Socket): void {
    const refusal = this.limits.admit(socket.remoteAddress, socket)
    if (refusal) return turnAway(socket, refusal)
    this.sockets.add(socket)
    socket.once('close', () => this.sockets.delete(socket))
  }
}

function endsOf({ remoteAddress = '', localAddress = '', localPort = 0 }: Socket): SocketEnds {
  // A listener on `::` sees an IPv4 address in this form.
  return { from: remoteAddress, to: authorityOf(localAddress.replace(/^::ffff:(?=\d+\.)/, ''), localPort) }
}

function turnAway(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy())
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    socket.destroy(),
  )
}
