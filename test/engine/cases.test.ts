import { expect, test } from 'vitest'
import { runScenario, scenarioSchema } from '../../src/engine/scenario'
import cases from './cases.json'
import dealCases from './deal-cases.json'
import partyCases from './party-cases.json'

test.each([...cases, ...dealCases, ...partyCases])('$name', (given) => {
  expect(runScenario(scenarioSchema.parse(given))).toEqual({ name: given.name, ...given.expect })
})
