import { CLASSIC_RULES, HOUSE_RULES, type HouseRules, RULE_RANGES } from '../../../engine/house-rules'
import { labelPays } from '../../../engine/rules/advance'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { ruleFacts } from './rule-facts'

type HouseRule = keyof HouseRules

/** The other numbers are pops. */
const UNITS: Partial<Record<HouseRule, string>> = { roundLimit: 'rounds', timeLimit: 'minutes', buildLimit: 'levels' }

/** The rules that differ from the classic game. */
export function changedRules(rules: HouseRules): HouseRule[] {
  return HOUSE_RULES.filter((rule) => rules[rule] !== CLASSIC_RULES[rule])
}

/** Those of them that another rule does not leave with nothing to do. */
export function workingRules(rules: HouseRules): HouseRule[] {
  const idle: Partial<Record<HouseRule, boolean>> = { advance: !labelPays(rules), giftLimit: !rules.trading }
  return changedRules(rules).filter((rule) => !idle[rule])
}

function valueText(rule: HouseRule, value: HouseRules[HouseRule]): string {
  if (typeof value === 'string') return t(`rules.value.${value}`)
  if (typeof value !== 'number') return t(`rules.value.${rule in RULE_RANGES ? 'none' : value ? 'on' : 'off'}`)
  const unit = UNITS[rule]
  return unit ? t(`rules.value.${unit}`, { amount: n(value) }, value === 1 ? 1 : 2) : popsText(value)
}

/** A house rule's name, what it is about, the given value in words, and the whole rule at that value. */
export function houseRuleText<Rule extends HouseRule>(
  rule: Rule,
  value: HouseRules[Rule],
): { name: string; explanation: string; value: string; inForce: string } {
  const words = { name: t(`rules.house.${rule}.name`), explanation: t(`rules.house.${rule}.explanation`) }
  const facts = { ...ruleFacts(), value: valueText(rule, value) }
  const hasNoLimit = rule in RULE_RANGES && !value
  return {
    ...words,
    value: facts.value,
    inForce: hasNoLimit ? words.explanation : t(`rules.house.${rule}.inForce`, facts),
  }
}
