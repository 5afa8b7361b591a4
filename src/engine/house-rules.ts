import * as z from 'zod'

export const RULE_RANGES = {
  startingPops: { min: 100, max: 10_000 },
  roundLimit: { min: 1, max: 100_000 },
  timeLimit: { min: 0.01, max: 100_000 },
  buildLimit: { min: 1, max: 5 },
  giftLimit: { min: 100, max: 10_000 },
} as const

const { startingPops, roundLimit, timeLimit, buildLimit, giftLimit } = RULE_RANGES

/** The twelve rules of the classic game. */
export type ClassicRule =
  | 'room'
  | 'money'
  | 'firstLap'
  | 'turn'
  | 'start'
  | 'buy'
  | 'rent'
  | 'build'
  | 'doubles'
  | 'jail'
  | 'parking'
  | 'winner'

const CHANGES = new Map<z.ZodType, ClassicRule[]>()

/** Notes which of the twelve rules a house rule changes, so that the rule book can tell of it there. */
function changing<Value extends z.ZodType>(classicRules: ClassicRule[], value: Value): Value {
  CHANGES.set(value, classicRules)
  return value
}

const ruleKeysSchema = z.strictObject({
  startingPops: changing(['money'], z.int().min(startingPops.min).max(startingPops.max).default(1500)),
  firstLap: changing(['firstLap'], z.boolean().default(true)),
  jail: changing(['jail'], z.enum(['threeInOneTurn', 'onePerTurn']).default('threeInOneTurn')),
  pot: changing(['parking'], z.boolean().default(true)),
  knockout: changing(['rent', 'winner'], z.boolean().default(false)),
  roundLimit: changing(['winner'], z.int().min(roundLimit.min).max(roundLimit.max).nullable().default(null)),
  timeLimit: changing(['winner'], z.number().min(timeLimit.min).max(timeLimit.max).nullable().default(null)),
  bias: changing(['firstLap', 'buy'], z.boolean().optional()),
  sets: changing(['rent'], z.boolean().optional()),
  auctions: changing(['buy'], z.boolean().optional()),
  trading: changing(['turn'], z.boolean().optional()),
  debts: changing(['rent', 'winner'], z.boolean().optional()),
  comeback: changing(['start'], z.boolean().optional()),
  shows: changing(['turn'], z.boolean().optional()),
  backstage: changing(['turn'], z.boolean().optional()),
  advance: changing(['rent', 'winner'], z.boolean().optional()),
  buildLimit: changing(['build'], z.int().min(buildLimit.min).max(buildLimit.max).nullable().optional()),
  giftLimit: changing(['turn'], z.int().min(giftLimit.min).max(giftLimit.max).nullable().optional()),
})

export type HouseRules = z.infer<typeof ruleKeysSchema>

export const HOUSE_RULES = Object.keys(ruleKeysSchema.shape) as (keyof HouseRules)[]

export function classicRulesChangedBy(rule: keyof HouseRules): ClassicRule[] {
  return CHANGES.get(ruleKeysSchema.shape[rule]) ?? []
}

const SETTINGS = ['startingPops', 'firstLap', 'jail', 'pot', 'knockout', 'roundLimit', 'timeLimit']

/** They add something to the game, where the others adjust it. Each is absent from a game that does not use it. */
export const ADDED_RULES = HOUSE_RULES.filter((rule) => !SETTINGS.includes(rule))

/**
 * A rule that is left out has its classic value, which also lets an older save meet a newer rule.
 * An added rule's classic value must be false, null or 0, since that is what is left out.
 */
export const houseRulesSchema = ruleKeysSchema.overwrite((rules) => {
  const kept = HOUSE_RULES.filter((rule) => SETTINGS.includes(rule) || rules[rule])
  return Object.fromEntries(kept.map((rule) => [rule, rules[rule]])) as HouseRules
})

export const CLASSIC_RULES: Readonly<HouseRules> = houseRulesSchema.parse({})

const DEALING = { ...CLASSIC_RULES, firstLap: false, bias: true, sets: true, auctions: true, trading: true }
const ON_STAGE = { shows: true, backstage: true, advance: true, buildLimit: 2, giftLimit: 400 }

export const PRESETS = {
  classic: CLASSIC_RULES,
  party: { ...DEALING, ...ON_STAGE, comeback: true, roundLimit: 12 },
  mogul: { ...DEALING, debts: true, roundLimit: 40 },
  knockout: { ...CLASSIC_RULES, knockout: true },
  quick: { ...CLASSIC_RULES, firstLap: false, knockout: true, timeLimit: 20 },
} as const satisfies Record<string, HouseRules>

export type Preset = keyof typeof PRESETS

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[]

export function presetOf(rules: HouseRules): Preset | undefined {
  return PRESET_NAMES.find((preset) => HOUSE_RULES.every((rule) => PRESETS[preset][rule] === rules[rule]))
}
