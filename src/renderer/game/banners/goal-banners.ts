import { computed, watch } from 'vue'
import IconStop from '~icons/ph/flag-checkered-fill'
import IconGoal from '~icons/ph/trophy-fill'
import { hasStoodStill } from '../../../engine/record/stood-still'
import { finishing } from '../menu/exits'
import { usePeople } from '../seats/people'
import { useDismissed } from '../session/dismissed'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useTable } from '../shown/table'
import type { Banner } from './banner'
import { goalText } from './goal-text'

/** How the game is won, as it opens, and a way to finish it when it leads nowhere. */
export function useGoalBanners(): Record<'goal' | 'stoodStill', () => Banner[]> {
  const [room, match, people, dismissed] = [useRoom(), useMatch(), usePeople(), useDismissed()]
  const { info, state, mySeats } = useTable()
  const dismiss = () => dismissed.add('stoodStill')

  /** A player reads it until their first roll, and any other screen through the first round. */
  const isOpening = computed(() => {
    const { round, turn } = state.value
    const [mine = Infinity] = mySeats.value
    return round === 1 && !!turn && (turn.seat < mine || (turn.seat === mine && !turn.hasRolled))
  })

  const isOffered = computed(() => {
    if (dismissed.has('stoodStill') || !match.latest || !match.historyComplete) return false
    return hasStoodStill({ ...info, state: match.latest.state }, match.history)
  })
  // A vote puts the same question to everyone, so the offer does not return after a no.
  watch(
    () => isOffered.value && room.view?.stopVotes.length,
    (votes) => votes && dismiss(),
    { immediate: true },
  )

  function stoodStill(): Banner[] {
    const [proposer] = people.mine
    if (!isOffered.value || !proposer) return []
    const { deed, others } = finishing()
    const actions = {
      [deed === 'finish' ? 'finishNow' : 'propose']: () => people.voteStop(proposer.seat, true),
      decline: dismiss,
    }
    return [{ kind: 'stoodStill', icon: IconStop, more: others === 'away' ? [{ text: 'awayNotAsked' }] : [], actions }]
  }

  return {
    goal: () => (isOpening.value ? [{ kind: 'goal', icon: IconGoal, words: { goal: goalText(info.rules) } }] : []),
    stoodStill,
  }
}
