import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomView } from '../../protocol/room'
import { useRoom } from '../session/room'
import { useNotices } from '../ui/notices'

/** A question whose answer is no only makes its banner vanish, so the no is said in a notice. */
export function useOutcomeNotices(): void {
  const { t } = useI18n()
  const room = useRoom()
  const notices = useNotices()
  const myClaim = ({ claims }: RoomView) => claims.find(({ mine }) => mine)

  watch(
    () => room.view,
    (now, before) => {
      if (now?.phase !== 'playing' || !before) return
      if (before.stopVotes.length > 0 && now.stopVotes.length === 0) notices.show(t('menu.stopDeclined'))
      const settled = myClaim(now) ? undefined : myClaim(before)
      if (now.players.some(({ id, mine }) => id === settled?.player && !mine)) notices.show(t('menu.claimRefused'))
    },
  )
}
