import type { HouseRules } from '../../../engine/house-rules'
import { labelPays } from '../../../engine/rules/advance'
import { t } from '../../kit/i18n/i18n'
import { houseRuleText } from './house-rule-text'

/** How a game under these rules is won. */
export function goalText(rules: HouseRules): string {
  const canGoOut = rules.knockout || rules.debts
  const [first, second] = (['roundLimit', 'timeLimit'] as const)
    .filter((rule) => rules[rule])
    .map((rule) => houseRuleText(rule, rules[rule]).value)
  if (!first) return t(canGoOut ? 'lobby.goal.lastPaying' : 'lobby.goal.lastStaying')
  const limit = second ? t('lobby.goal.either', { first, second }) : first
  const worth = t(labelPays(rules) ? 'lobby.goal.worthLessAdvance' : 'lobby.goal.worth')
  return t(canGoOut ? 'lobby.goal.lastOrRichest' : 'lobby.goal.richest', { limit, worth })
}
