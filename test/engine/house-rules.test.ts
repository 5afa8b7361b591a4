import { expect, test } from 'vitest'
import { CLASSIC_RULES, houseRulesSchema, ADDED_RULES, PRESETS } from '../../src/engine/house-rules'
import { addedRules } from './random-play'

const RELEASED =
  '{"startingPops":1500,"firstLap":true,"jail":"threeInOneTurn","pot":true,"knockout":false,"roundLimit":null,"timeLimit":null}'

test('the classic rules are written as 1.0.0 wrote them', () => {
  expect(JSON.stringify(CLASSIC_RULES)).toBe(RELEASED)
})

test.each(ADDED_RULES)('%s is absent while it is off', (rule) => {
  const [off, on] = [false, true].map((isOn) => ({ [rule]: addedRules(() => isOn)[rule] }))
  expect(houseRulesSchema.parse(off)).toStrictEqual(JSON.parse(RELEASED))
  expect(houseRulesSchema.parse(on)).toEqual({ ...CLASSIC_RULES, ...on })
  expect(houseRulesSchema.safeParse({ [rule]: 'yes' }).error.issues[0].path).toEqual([rule])
})

test('Party and Mogul have the rules that the manual gives them', () => {
  const both = { firstLap: false, bias: true, sets: true, auctions: true, trading: true }
  const onStage = { shows: true, backstage: true, advance: true, buildLimit: 2, giftLimit: 400 }
  expect(PRESETS.party).toStrictEqual(houseRulesSchema.parse({ ...both, ...onStage, comeback: true, roundLimit: 12 }))
  expect(PRESETS.mogul).toStrictEqual(houseRulesSchema.parse({ ...both, debts: true, roundLimit: 40 }))
})
