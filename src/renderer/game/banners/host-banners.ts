import IconDisk from '~icons/ph/hard-drive-fill'
import IconWarning from '~icons/ph/warning-fill'
import type { RoomView } from '../../../protocol/room-view'
import { listText } from '../../kit/i18n/wording'
import type { Banner } from './banner'

/** What only the host can put right, in any phase. */
export function hostBanners(view: RoomView): Banner[] {
  return [...tooOld(view), ...(view.savingFails ? [{ kind: 'disk', icon: IconDisk, urgent: true }] : [])]
}

function tooOld({ tooOld, players, phase }: RoomView): Banner[] {
  const names = players.flatMap(({ id, name }) => (tooOld.includes(id) ? name : []))
  const unseated = tooOld.filter((id) => id === null).length
  const banner = { icon: IconWarning, urgent: true }
  const changeRules = phase === 'lobby' ? [{ text: 'orChangeRules' }] : []
  const seated = { kind: 'tooOld', words: { name: listText(names) }, count: names.length }
  const guests = { kind: 'tooOldGuest', words: { guests: String(unseated) }, count: unseated }
  return [seated, guests].filter(({ count }) => count > 0).map((who) => ({ ...banner, ...who, more: changeRules }))
}
