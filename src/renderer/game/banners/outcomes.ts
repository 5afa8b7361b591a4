import { watch } from 'vue'
import { questionOf } from '../../../engine/question'
import { t } from '../../kit/i18n/i18n'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useNotices } from '../../kit/ui/notices'
import { usePeople } from '../seats/people'

/** Says what would otherwise pass unexplained: a no, which only makes its banner vanish, and a turn lost to the timer. */
export function useOutcomeNotices(): void {
  const room = useRoom()
  const match = useMatch()
  const people = usePeople()
  const notices = useNotices()

  watch(
    () => room.view,
    (now, before) => {
      if (now?.phase !== 'playing' || !before) return
      if (before.stopVotes.length > 0 && now.stopVotes.length === 0) notices.show(t('menu.stopDeclined'))
    },
  )

  watch(
    () => {
      const { info, latest } = match
      if (!info || latest?.clock.turnMsLeft !== 0 || people.standstill) return false
      const question = questionOf({ ...info, state: latest.state })
      if (question?.silence !== 'standIn') return false
      return people.mine.some(({ seat, standIn }) => question.seats.includes(seat) && !standIn)
    },
    (timeIsUp) => timeIsUp && notices.show(t('menu.timeIsUp')),
  )
}
