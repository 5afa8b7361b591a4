import { refAutoReset } from '@vueuse/core'
import { computed, type Ref, watch } from 'vue'
import { useSettings } from '../../kit/settings/settings'
import { useMatch } from '../session/match-store'
import { useTable } from '../shown/table'
import { type Remark, remarksIn } from './remarks'

/** It outlasts the moment that a big rent or a trip to jail gets first. */
const SHOWN_MS = 8000

/** What a rival has just said. Only a move that this screen sees being made brings a line, so a reload repeats none. */
export function useShownRemark(): Readonly<Ref<Remark | null>> {
  const [match, settings] = [useMatch(), useSettings()]
  const { info, frame, totalsHidden } = useTable()
  const remark = refAutoReset<Remark | null>(null, SHOWN_MS)
  watch(
    () => frame.value.moves,
    (moves, before) => {
      const latest = match.historyComplete && remarksIn(info, match.history.slice(0, moves)).at(-1)
      if (latest && latest.move >= before) remark.value = latest
    },
  )
  return computed(() => (settings.chosen.botLines && !totalsHidden.value ? remark.value : null))
}
