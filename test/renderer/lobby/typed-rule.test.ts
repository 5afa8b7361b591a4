import { expect, test } from 'vitest'
import { readTypedRule } from '../../../src/renderer/screens/lobby/typed-rule'

test.each([
  ['startingPops', '2000', 2000],
  ['startingPops', ' 2.000 ', 2000],
  ['startingPops', '10,000', 10_000],
  ['startingPops', '99', undefined],
  ['startingPops', '10001', undefined],
  ['startingPops', '', undefined],
  ['roundLimit', '', null],
  ['roundLimit', '0', undefined],
  ['roundLimit', '-3', undefined],
  ['timeLimit', '1,5', undefined],
  ['timeLimit', 'ten', undefined],
  ['buildLimit', '', null],
  ['buildLimit', '5', 5],
  ['buildLimit', '6', undefined],
  ['giftLimit', '', null],
  ['giftLimit', '99', undefined],
  ['giftLimit', '1.000', 1000],
])('%s typed as %j is %s', (rule, typed, value) => {
  expect(readTypedRule(rule, typed)).toBe(value)
})
