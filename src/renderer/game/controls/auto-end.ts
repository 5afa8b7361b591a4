import { computed, type Ref, watch } from 'vue'
import { actionsFor } from '../../../engine/actions'
import type { Command } from '../../../engine/commands'
import type { PublicView, Seat } from '../../../engine/state'
import type { Speed } from '../../../protocol/pacing'
import { useSettings } from '../../kit/settings/settings'
import { somethingIsOpen } from '../../kit/ui/back'
import type { Table } from '../shown/table'

/** Time to see what happened, or to open something, which holds the turn. */
const WAIT_MS: Record<Speed, number> = { normal: 1500, fast: 1000, instant: 700 }
const CARD_READING_MS = 1500

/** Selling and mortgaging bring the same when a debt asks for them, so they are nothing to wait for. */
const NO_CHOICE: Command['type'][] = ['endTurn', 'resign', 'sell', 'mortgage']

/** All that is left is to end the turn: nothing can be bought, built or redeemed, and the seat is in no open offer. */
export function holdsNoChoice(view: PublicView, seat: Seat): boolean {
  const actions = actionsFor(view, seat).map(({ type }) => type)
  return actions.includes('endTurn') && actions.every((type) => NO_CHOICE.includes(type))
}

/** With that setting on, calls `end` once the turn has been `idle` for a moment. Gives that moment while it runs. */
export function useAutoEnd(table: Table, idle: () => boolean, end: () => void): Readonly<Ref<number | null>> {
  const settings = useSettings()
  const waitMs = computed(() => {
    if (!settings.chosen.autoEnd || somethingIsOpen() || !idle()) return null
    return WAIT_MS[settings.chosen.speed] + (table.card.value?.fresh ? CARD_READING_MS : 0)
  })
  watch(waitMs, (ms, _before, onCleanup) => {
    if (ms === null) return
    const timer = setTimeout(end, ms)
    onCleanup(() => clearTimeout(timer))
  })
  return waitMs
}
