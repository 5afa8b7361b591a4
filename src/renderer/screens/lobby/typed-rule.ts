import { CLASSIC_RULES, RULE_RANGES } from '../../../engine/house-rules'

export type NumericRule = keyof typeof RULE_RANGES

export const isOptional = (rule: NumericRule): boolean => !CLASSIC_RULES[rule]

/** The lobby asks for whole numbers, also of minutes. */
export function typedRange(rule: NumericRule): { min: number; max: number } {
  return { min: Math.ceil(RULE_RANGES[rule].min), max: RULE_RANGES[rule].max }
}

/** Takes `2000`, `2.000` and `2,000`, and nothing for no limit. Undefined if the rule cannot have that value. */
export function readTypedRule(rule: NumericRule, typed: string): number | null | undefined {
  const text = typed.trim()
  if (!text && isOptional(rule)) return null
  if (!/^(\d+|\d{1,3}([., ]\d{3})+)$/.test(text)) return undefined
  const value = Number(text.replace(/\D/g, ''))
  const { min, max } = typedRange(rule)
  return value >= min && value <= max ? value : undefined
}
