import { type Link, parseLink, webLink } from '../../../protocol/links'
import type { NearbyRoom } from '../../../protocol/room-view'
import { decodeRoomCode } from '../../../protocol/room-code'
import { useFirewall } from './firewall'
import { useOwnHost } from './own-host'
import { useRoom } from './room-store'
import { useScreen } from './screen'
import { isSameRoom, type StoredVisit, storedVisits, unfinishedVisit, visitTo } from './stored-visits'

/** What is wrong with typed text, found before any host is asked. */
export type InviteMistake = 'empty' | 'mistyped' | 'notAnInvite'

const PAUSE_BETWEEN_GAMES_MS = 12 * 60 * 60 * 1000
const MOMENTS_AGO_MS = 10 * 60 * 1000

/** A browser goes to the other host's own page. The desktop window only opens a socket to it. */
export async function joinLink(link: Link, alternatives: readonly string[] = []): Promise<void> {
  const { host, room, code } = link
  const firewall = useFirewall()
  if (window.desktop && firewall.asksBefore('joining') && !(await firewall.explain('joining'))) return
  if (window.desktop) return useRoom().enter(visitTo({ host, room, code }), { alternatives })
  if (host === location.host) return useRoom().enter(visitTo({ host: null, room, code }))
  location.assign(webLink({ host, room, code }))
}

/** A link that the player did not type here may be anyone's, so it is followed only after a yes. */
export function offerLink(link: Link): void {
  const { view } = useRoom()
  if (!view || !isSameRoom(link, { room: view.id, code: view.invite?.code })) useScreen().invitation = link
}

/** The list knows a room at a new address, so an earlier visit is found by the room alone. */
export function earlierVisitTo({ id }: NearbyRoom): StoredVisit | undefined {
  return window.desktop && storedVisits().find(({ room, host, admitted }) => admitted && host && room === id)
}

export async function joinNearby(listed: NearbyRoom, code?: string): Promise<void> {
  const earlier = earlierVisitTo(listed)
  if (earlier) return useRoom().enter({ ...earlier, code: code ?? earlier.code }, { alternatives: listed.hosts })
  const [host = '', ...alternatives] = listed.hosts
  return joinLink({ host, room: listed.id, code }, alternatives)
}

/** `listed` is the private room in the nearby list that the code was asked for. */
export async function joinTyped(text: string, listed?: NearbyRoom): Promise<InviteMistake | null> {
  const typed = text.trim()
  if (!typed) return 'empty'
  const link = parseLink(typed)
  if (link?.code || link?.room) await joinLink(link)
  else if (link || /[/:#]/.test(typed)) return 'notAnInvite'
  else if (!decodeRoomCode(typed)) return 'mistyped'
  else await joinCode(typed.replace(/\s/g, ''), listed)
  return null
}

async function joinCode(code: string, listed?: NearbyRoom): Promise<void> {
  if (listed) return joinNearby(listed, code)
  if (!window.desktop) return joinLink({ host: location.host, code })
  const located = await useOwnHost().locate(code)
  if (typeof located === 'string') return useRoom().abandon(located === 'offline' ? 'hostError' : located)
  const [host, ...alternatives] = located
  return host ? joinLink({ host, code }, alternatives) : useRoom().abandon('unreachable')
}

/** After a reload or a restart: back to the room that the player never left. */
export async function comeBack(): Promise<void> {
  const visit = unfinishedVisit()
  if (!visit) return
  const away = Date.now() - visit.seenAt
  if (visit.host !== null && away > PAUSE_BETWEEN_GAMES_MS) return
  await useRoom().enter(visit, { resume: away < MOMENTS_AGO_MS })
}

/** A game that is resumed days later is not waited for, but joined when it turns up nearby. */
export async function comeBackIfListed(nearby: readonly NearbyRoom[]): Promise<void> {
  const visit = unfinishedVisit()
  const listed = visit?.host && nearby.find(({ id }) => id === visit.room)
  if (listed) await joinNearby(listed)
}
