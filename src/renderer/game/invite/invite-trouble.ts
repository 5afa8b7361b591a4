import type { RoomView } from '../../../protocol/room-view'

export type InviteTrouble = 'offline' | 'hotspot' | 'virtual'

/** What a computer calls itself where the network has only IPv6, and where nothing has given it an address. */
const TRANSLATED = /^192\.0\.0\.[0-7]$/
const SELF_ASSIGNED = /^169\.254\./

/** Why phones most likely cannot use the invite. Only the owner's view has the adapters to tell from. */
export function troubleWith({ invite, adapters }: Pick<RoomView, 'invite' | 'adapters'>): InviteTrouble | null {
  if (!invite) return null
  if (!invite.reachable) return 'offline'
  if (adapters.some(({ likely }) => likely)) return null
  if (adapters.some(({ address }) => TRANSLATED.test(address))) return 'hotspot'
  return SELF_ASSIGNED.test(invite.address) ? 'offline' : 'virtual'
}
