import { expect, test } from 'vitest'
import { runScenario, scenarioSchema } from '../../src/engine/scenario'
import cases from './cases.json'

test.each(cases)('$name', (given) => {
  expect(runScenario(scenarioSchema.parse(given))).toEqual({ name: given.name, ...given.expect })
})
