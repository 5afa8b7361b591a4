import { WebSocket } from 'ws'
import { socketUrl } from '../../src/protocol/links'
import { HttpSocket } from './http-socket'

/** The two ways to a host. Each gives a socket with `send`, `pause`, `terminate` and the events of ws. */
export const TRANSPORTS = {
  ws: (host, options) => new WebSocket(socketUrl(host), options),
  http: (host, options) => new HttpSocket(host, options),
}

/** A browser's WebSocket that never opens, and never says so. */
export class HangingSocket extends EventTarget {
  readyState = 0

  close() {
    this.readyState = 3
  }
}

/** A browser's WebSocket that fails at once. */
export class FailingSocket extends HangingSocket {
  constructor() {
    super()
    setTimeout(() => {
      this.close()
      this.dispatchEvent(new Event('close'))
    })
  }
}

/**
 * A `fetch` that cuts a share of a line's requests, as many before the host has them as after it has answered. The
 * second try always gets through. `cuts` counts them.
 */
export function cuttingFetch(share, random = Math.random) {
  const nodesFetch = fetch
  // Node's leaves a listener on the signal until the next collection, and warns when a busy line has gathered many.
  const realFetch = (url, init) => nodesFetch(url, { ...init, signal: init.signal && AbortSignal.any([init.signal]) })
  const wasCut = new Set()
  async function cutting(url, init) {
    const request = `${init.method} ${url}`
    if (!url.includes('?n=') || wasCut.delete(request) || random() >= share) return realFetch(url, init)
    wasCut.add(request)
    if (random() < 0.5) await (await realFetch(url, init)).text()
    cutting.cuts += 1
    throw new TypeError('The request was cut')
  }
  cutting.cuts = 0
  return cutting
}
