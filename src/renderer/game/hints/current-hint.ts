import { type Ref, ref, watch } from 'vue'
import { useSettings } from '../../kit/settings/settings'
import { holdsNoChoice } from '../controls/auto-end'
import { type Hint, hintFor } from './hints'
import { sinceRoll } from '../shown/recent-events'
import type { Table } from '../shown/table'

/** By then a solo player knows the press that the setting would spare them. */
const EMPTY_TURNS_BEFORE_OFFER = 3

/** A hint is shown once on this device, and stays until it is closed or this screen rolls again. */
export function useCurrentHint({ recent, info, mySeats, state, myTurn, beat, view, asked }: Table): Ref<Hint | null> {
  const settings = useSettings()
  const current = ref<Hint | null>(null)
  const isSolo = () => info.players.filter(({ bot }) => !bot).length === 1

  function showOnce(hint: Hint): void {
    const { seenHints } = settings.chosen
    // The bots' moves must not sweep the offer away before it has been read.
    if (seenHints.includes(hint) || current.value === 'autoEnd') return
    current.value = hint
    settings.chosen.seenHints = [...seenHints, hint]
  }

  watch(
    () => state.value.rolls,
    () => myTurn.value && (current.value = null),
    { flush: 'sync' },
  )
  watch(mySeats, (seats) => seats.length === 0 && (current.value = null))
  watch(recent, (events) => {
    const hint = sinceRoll(events)
      .map((event) => hintFor(event, info.rules, mySeats.value))
      .findLast((found) => found !== null)
    if (hint) showOnce(hint)
  })

  const emptyTurn = () => isSolo() && !beat.value && asked.value.some((seat) => holdsNoChoice(view.value, seat))
  let emptyTurns = 0
  watch(
    emptyTurn,
    (isEmpty) => {
      if (!isEmpty) return
      emptyTurns++
      if (emptyTurns >= EMPTY_TURNS_BEFORE_OFFER && !current.value && !settings.chosen.autoEnd) showOnce('autoEnd')
    },
    // After the hint that this turn may have of its own, which goes first.
    { flush: 'post' },
  )
  return current
}
