import { SOCKET_PATH } from './limits'

export const APP_SCHEME = 'k-popoly'

/** Where a host is, as `address:port`, and what the link's holder may show there. */
export interface Link {
  host: string
  code?: string
  room?: string
  owner?: string
}

const LINK_FIELDS = ['code', 'room', 'owner'] as const

function fieldsOf(link: Link): string {
  const fields = new URLSearchParams()
  for (const field of LINK_FIELDS) if (link[field]) fields.set(field, link[field])
  return fields.toString()
}

/** The secrets go after the #, which a browser never sends or logs. */
export function webLink(link: Link): string {
  return `http://${link.host}/#${fieldsOf(link)}`
}

export function appLink(link: Omit<Link, 'owner'>): string {
  return `${APP_SCHEME}://${link.host}/#${fieldsOf({ ...link, owner: undefined })}`
}

export function socketUrl(host: string): string {
  return `ws://${host}${SOCKET_PATH}`
}

/** Reads a web or app link, also without its scheme or in the middle of a pasted message. */
export function parseLink(text: string): Link | null {
  const found = /(?:(?:http|k-popoly):\/\/|^|\s)([\w.-]+(?::\d+)?|\[[\da-f:]+\](?::\d+)?)\/?#([\w=&%-]+)/i.exec(text)
  if (!found?.[1] || !isAuthority(found[1])) return null
  const fields = new URLSearchParams(found[2])
  const link: Link = { host: found[1].toLowerCase() }
  for (const field of LINK_FIELDS) {
    const value = fields.get(field)
    if (value) link[field] = value
  }
  return LINK_FIELDS.some((field) => link[field]) ? link : null
}

function isAuthority(host: string): boolean {
  try {
    return new URL(`http://${host}`).hostname !== ''
  } catch {
    return false
  }
}
