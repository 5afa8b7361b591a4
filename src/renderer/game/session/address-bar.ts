import { until } from '@vueuse/core'
import { watch } from 'vue'
import * as z from 'zod'
import { type Link, parseLink, webLink } from '../../../protocol/links'
import { replaceAddress } from '../../kit/ui/back'
import { comeBack, joinLink, offerLink } from './join'
import { useOwnHost } from './own-host'
import { useRoom } from './room-store'
import { showFailure } from './show-failure'
import { readStored, writeStored } from './stored'

const OWNER_KEY = 'k-popoly.owner'
const ownerSchema = z.object({ version: z.literal(1), secret: z.string() })

const clearAddressBar = () => replaceAddress(location.pathname)

/** In a browser the page's address says which host this is, who owns it and which room to join. */
export function followAddressBar(): void {
  const room = useRoom()
  const link = linkInAddressBar()
  connect(link?.owner)
  void (isInvite(link) ? joinLink(link) : comeBack())

  window.addEventListener('hashchange', () => {
    const next = linkInAddressBar()
    if (next?.owner) location.reload()
    else if (isInvite(next) && !room.view) void joinLink(next)
    else if (isInvite(next)) offerLink(next)
  })

  // An invite stays in the address bar for as long as it is used, so that "open in browser" and a shared tab work.
  watch(
    () => room.presence ?? room.view,
    (inRoom) => inRoom || clearAddressBar(),
  )
  // A room's code can change, and a reload with the old one would find neither the room nor this device's key to it.
  watch(
    () => room.view?.invite && webLink({ host: location.host, code: room.view.invite.code, room: room.view.id }),
    (current) => current && isInvite(linkInAddressBar()) && replaceAddress(`/${new URL(current).hash}`),
  )
}

/** Whatever else the address names, the host is the one that gave out this page. */
function linkInAddressBar(): Link | null {
  const link = parseLink(`host/${location.hash}`) ?? parseLink(`host/${location.search}${location.hash}`)
  return link && { ...link, host: location.host }
}

function isInvite(link: Link | null): link is Link {
  return Boolean(link?.code ?? link?.room)
}

function connect(shown: string | undefined): void {
  const ownHost = useOwnHost()
  const remembered = readStored(OWNER_KEY, ownerSchema)?.secret
  ownHost.connect({ host: location.host, owner: shown ?? remembered })
  if (shown === undefined) return
  void until(() => ownHost.connected)
    .toBe(true)
    .then(() => {
      // The address bar may be on a TV. Until now it was needed, since a stale page reloads itself.
      clearAddressBar()
      if (ownHost.isOwner) writeStored(OWNER_KEY, { version: 1, secret: shown })
      else showFailure('notOwner')
    })
}
