import type { WebContents } from 'electron'
import type { DesktopBridge } from '../../protocol/desktop-bridge'
import { ID_PATTERN } from '../../protocol/id'
import type { Link } from '../../protocol/links'
import { hasLocalHost } from '../host/web/request-guard'
import { isOwnPage } from './page-file'

/** Each channel is named after its method in the bridge. On `onLink` the page takes the link that waits, if any. */
export type PageCalls = Omit<DesktopBridge, 'onMenu' | 'onLink'> & { onLink(): Link | null }

const LONGEST_LANGUAGE = 35
const LONGEST_COPY = 100_000
const CODE = /^[\w-]{1,64}$/

const nothing = (value: unknown) => value === undefined
const textUpTo = (length: number) => (value: unknown) => typeof value === 'string' && value.length <= length

/** The page names no URL: all that it can open is the game's page at an address that a host would answer to. */
function isInvitation(value: unknown): boolean {
  const { host, room, code, ...more } = Object(value) as Record<string, unknown>
  const isHost = typeof host === 'string' && hasLocalHost({ host })
  const isRoom = room === undefined || (typeof room === 'string' && ID_PATTERN.test(room))
  const isCode = code === undefined || (typeof code === 'string' && CODE.test(code))
  return isHost && isRoom && isCode && Object.keys(more).length === 0
}

const ACCEPTS: Record<keyof PageCalls, (value: unknown) => boolean> = {
  ownHost: nothing,
  showWindow: nothing,
  setLanguage: textUpTo(LONGEST_LANGUAGE),
  setInGame: (value) => typeof value === 'boolean',
  requestAttention: nothing,
  toggleFullScreen: nothing,
  copyText: textUpTo(LONGEST_COPY),
  openInBrowser: isInvitation,
  onLink: nothing,
}

/** Answers the main frame of this one window, while it shows the app's own page, and only with a fitting value. */
export function answerPage(contents: WebContents, calls: PageCalls): void {
  for (const channel of Object.keys(ACCEPTS) as (keyof PageCalls)[]) {
    contents.ipc.handle(channel, ({ senderFrame }, value: unknown) => {
      if (!senderFrame || senderFrame.parent || !isOwnPage(senderFrame.url)) {
        throw new Error(`${channel} is only for the app's own page.`)
      }
      if (!ACCEPTS[channel](value)) throw new Error(`${channel} does not take this value.`)
      return calls[channel](value as never)
    })
  }
}
