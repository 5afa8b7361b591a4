import { computed, type ComputedRef } from 'vue'
import { shortfall } from '../../../engine/rules/debts'
import type { Debt } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import { isolated, popsText } from '../../kit/i18n/wording'
import { useTable } from '../shown/table'

interface DebtFacts {
  missing: ComputedRef<number>
  /** The share of the debt that is at hand, from 0 to 1. */
  raised: ComputedRef<number>
  /** Who owes whom how much, as a sentence. */
  owed: ComputedRef<string>
}

/** `mine` is whether the sentence speaks to the one who owes. */
export function useDebtFacts(debt: () => Debt, mine: () => boolean): DebtFacts {
  const { view, info } = useTable()
  const nameOf = (seat: number): string => isolated(info.players[seat]?.name)

  const missing = computed(() => Math.max(0, shortfall(view.value)))
  const raised = computed(() => 1 - missing.value / debt().due)
  const owed = computed(() => {
    const { seat, to, due } = debt()
    const words = { name: nameOf(seat), owner: nameOf(to), due: popsText(due) }
    return t(mine() ? 'deals.debt.mine' : 'deals.debt.theirs', words)
  })
  return { missing, raised, owed }
}
