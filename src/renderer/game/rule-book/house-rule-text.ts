import { CLASSIC_RULES, HOUSE_RULES, type HouseRules } from '../../../engine/house-rules'
import { i18n } from '../../kit/i18n/i18n'
import { n } from '../../kit/i18n/numbers'
import { popsText } from '../../kit/i18n/wording'

type HouseRule = keyof HouseRules

const { t } = i18n.global

/** The rules that differ from the classic game. */
export function changedRules(rules: HouseRules): HouseRule[] {
  return HOUSE_RULES.filter((rule) => rules[rule] !== CLASSIC_RULES[rule])
}

function valueText(rule: HouseRule, value: HouseRules[HouseRule]): string {
  if (value === null) return t('rules.value.none')
  if (value === undefined || typeof value === 'boolean') return t(value ? 'rules.value.on' : 'rules.value.off')
  if (typeof value === 'string') return t(`rules.value.${value}`)
  if (rule === 'startingPops') return popsText(value)
  return t(
    rule === 'roundLimit' ? 'rules.value.rounds' : 'rules.value.minutes',
    { amount: n(value) },
    value === 1 ? 1 : 2,
  )
}

/** A house rule's name, what it is about, and the given value in words. */
export function houseRuleText<Rule extends HouseRule>(
  rule: Rule,
  value: HouseRules[Rule],
): { name: string; explanation: string; value: string } {
  return {
    name: t(`rules.house.${rule}.name`),
    explanation: t(`rules.house.${rule}.explanation`),
    value: valueText(rule, value),
  }
}
