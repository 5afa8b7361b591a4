import type { IncomingHttpHeaders } from 'node:http'
import { isIP } from 'node:net'
import { DESKTOP_ORIGIN } from '../../../protocol/limits'

const AUTHORITY = /^(?:\[([\da-f:.]+)\]|([a-z\d_.-]+))(?::\d{1,5})?$/i

/** Names that nobody can register, so no web site can point one at this host to get past the browser's rules. */
const LOCAL_NAME = /^[^.]+$|\.(local|localhost|lan|home|home\.arpa|internal|test)$/i

export function hasLocalHost({ host }: IncomingHttpHeaders): boolean {
  const [, bracketed, plain] = AUTHORITY.exec(host ?? '') ?? []
  const name = bracketed ?? plain
  return name !== undefined && (isIP(name) !== 0 || LOCAL_NAME.test(name))
}

/** Browsers always say which page is asking. A program that sends no origin is no page's tool. */
export function hasOwnOrigin({ host, origin }: IncomingHttpHeaders): boolean {
  return origin === undefined || origin === DESKTOP_ORIGIN || origin.toLowerCase() === `http://${host?.toLowerCase()}`
}
