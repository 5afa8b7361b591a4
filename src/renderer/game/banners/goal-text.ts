import type { HouseRules } from '../../../engine/house-rules'
import { labelPays } from '../../../engine/rules/advance'
import { n, t } from '../../kit/i18n/i18n'

/** How a game under these rules is won. */
export function goalText(rules: HouseRules): string {
  const canGoOut = rules.knockout || rules.debts
  const [first, second] = Object.entries({ rounds: rules.roundLimit, minutes: rules.timeLimit }).flatMap(
    ([unit, amount]) => (amount ? t(`rules.value.${unit}`, { amount: n(amount) }, amount === 1 ? 1 : 2) : []),
  )
  if (!first) return t(canGoOut ? 'lobby.goal.lastPaying' : 'lobby.goal.lastStaying')
  const limit = second ? t('lobby.goal.either', { first, second }) : first
  const worth = t(labelPays(rules) ? 'lobby.goal.worthLessAdvance' : 'lobby.goal.worth')
  return t(canGoOut ? 'lobby.goal.lastOrRichest' : 'lobby.goal.richest', { limit, worth })
}
