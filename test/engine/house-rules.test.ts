import { expect, test } from 'vitest'
import { CLASSIC_RULES, houseRulesSchema, ADDED_RULES, PRESETS } from '../../src/engine/house-rules'

const RELEASED =
  '{"startingPops":1500,"firstLap":true,"jail":"threeInOneTurn","pot":true,"knockout":false,"roundLimit":null,"timeLimit":null}'

test('the classic rules are written as 1.0.0 wrote them', () => {
  expect(JSON.stringify(CLASSIC_RULES)).toBe(RELEASED)
})

test.each(ADDED_RULES)('%s is absent while it is off', (rule) => {
  expect(houseRulesSchema.parse({ [rule]: false })).toStrictEqual(JSON.parse(RELEASED))
  expect(houseRulesSchema.parse({ [rule]: true })).toEqual({ ...CLASSIC_RULES, [rule]: true })
  expect(houseRulesSchema.safeParse({ [rule]: 'yes' }).error.issues[0].path).toEqual([rule])
})

test('Party and Mogul have the rules that the manual gives them', () => {
  const both = { firstLap: false, bias: true, sets: true, auctions: true, trading: true }
  expect(PRESETS.party).toStrictEqual(houseRulesSchema.parse({ ...both, comeback: true, roundLimit: 15 }))
  expect(PRESETS.mogul).toStrictEqual(houseRulesSchema.parse({ ...both, debts: true, roundLimit: 40 }))
})
