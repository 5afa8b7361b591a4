import { watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { waitingOn } from '../../../engine/waiting'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useNotices } from '../../kit/ui/notices'
import { usePeople } from '../seats/people'

/** Says what would otherwise pass unexplained: a no, which only makes its banner vanish, and a turn lost to the timer. */
export function useOutcomeNotices(): void {
  const { t } = useI18n()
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
      // Silence is an ordinary way to pass, and no bot takes the turn for it.
      if (latest.state.auction) return false
      const seats = waitingOn({ board: info.board, rules: info.rules, state: latest.state })
      return people.mine.some(({ seat, standIn }) => seats.includes(seat) && !standIn)
    },
    (timeIsUp) => timeIsUp && notices.show(t('menu.timeIsUp')),
  )
}
