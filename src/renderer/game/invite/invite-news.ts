import { useTimeout } from '@vueuse/core'
import { computed, ref, watchEffect } from 'vue'
import type { RoomView } from '../../../protocol/room-view'
import { troubleWith } from './invite-trouble'

/** Time enough to find a phone and scan the code. */
const OFFER_AFTER_MS = 45_000

/** What the host is told unasked: that the invite is of no use, or that nobody has come. */
export function useInviteNews(view: () => RoomView) {
  const waitedLong = useTimeout(OFFER_AFTER_MS)

  // One guest who got in shows that the invite works.
  const guestCame = ref(false)
  watchEffect(() => {
    const { watchers, players } = view()
    guestCame.value ||= watchers > 0 || players.some(({ isHost, bot, away }) => !isHost && !bot && !away)
  })

  const trouble = computed(() => (guestCame.value && view().invite?.reachable ? null : troubleWith(view())))
  const news = computed(() => trouble.value ?? (waitedLong.value && !guestCame.value ? 'nobody' : null))
  return { trouble, news }
}
