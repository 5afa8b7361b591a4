import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { LIMITS, POLL_PATH } from '../../../protocol/limits'
import { newSecret } from '../secrets'
import type { ConnectionLimits } from './connection-limits'
import type { Transport } from './transport'
import { HttpLine } from './http-line'
import { hasLocalHost, hasOwnOrigin } from './request-guard'

const LINE_URL = new RegExp(`^${POLL_PATH}/([\\da-f]{64})\\?n=(\\d{1,15})$`)
const MESSAGE_TOO_BIG = 1009

export const isForLines = (url = ''): boolean => url === POLL_PATH || url.startsWith(`${POLL_PATH}/`)

/** The routes for a client whose WebSocket does not open. A line's id is its secret. */
export class HttpLines {
  private readonly lines = new Map<string, HttpLine>()

  constructor(
    private readonly limits: ConnectionLimits,
    private readonly onLine: (line: Transport, socket: Socket) => void,
  ) {}

  serve(request: IncomingMessage, response: ServerResponse): void {
    const { headers, method, url = '' } = request
    response.setHeader('Content-Type', 'text/plain; charset=utf-8')
    response.setHeader('X-Content-Type-Options', 'nosniff')
    response.setHeader('Cache-Control', 'no-store')
    if (!hasLocalHost(headers) || !hasOwnOrigin(headers)) return answer(response, 403)
    if (url === POLL_PATH) return method === 'POST' ? this.open(request.socket, response) : answer(response, 405)

    const [, id, number] = LINE_URL.exec(url) ?? []
    if (!id) return answer(response, 404)
    const line = this.lines.get(id)
    if (!line) return answer(response, 410)
    if (method === 'POST') return receive(line, Number(number), request, response)
    if (method !== 'GET') return answer(response, 405)
    if (!line.wait(Number(number), response)) answer(response, 409)
  }

  dropAll(): void {
    for (const line of this.lines.values()) line.terminate()
  }

  /** A line outlives its requests, so it counts as a connection of its own. */
  private open(socket: Socket, response: ServerResponse): void {
    const line = new HttpLine()
    const refusal = this.limits.admit(socket.remoteAddress, line)
    if (refusal) return answer(response, refusal)
    const id = newSecret()
    this.lines.set(id, line)
    line.once('close', () => this.lines.delete(id))
    this.onLine(line, socket)
    answer(response, 201, id)
  }
}

function receive(line: HttpLine, number: number, request: IncomingMessage, response: ServerResponse): void {
  const chunks: Buffer[] = []
  let bytes = 0
  request.on('data', (chunk: Buffer) => {
    bytes += chunk.length
    if (bytes <= LIMITS.messageBytes) return void chunks.push(chunk)
    if (response.writableEnded) return
    answer(response.setHeader('Connection', 'close'), 413)
    line.fail(MESSAGE_TOO_BIG)
  })
  // A request that is cut never ends, so half a message is never read.
  request.on('end', () => {
    if (response.writableEnded) return
    // A slow message can outlast its line, and nothing would ever take that connection out of a room again.
    if (line.ended) answer(response, 410)
    else answer(response, line.receive(number, Buffer.concat(chunks)) ? 204 : 409)
  })
}

function answer(response: ServerResponse, status: number, text?: string): void {
  response.statusCode = status
  response.end(text)
}
