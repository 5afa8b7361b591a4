import IconDisk from '~icons/ph/hard-drive-fill'
import type { RoomView } from '../../../protocol/room-view'
import type { Banner } from './banner'

/** What only the host can put right, in any phase. */
export function hostBanners(view: RoomView): Banner[] {
  return view.savingFails ? [{ kind: 'disk', icon: IconDisk, urgent: true }] : []
}
