import { standardBoard } from '../../src/engine/board/standard-board'
import { houseRulesSchema } from '../../src/engine/house-rules'

/** No weight or threshold was tuned on this seed. */
const SEED = 2027

export function seriesOf(seats, rules, games) {
  return { seats, games, seed: SEED, board: standardBoard(), rules: houseRulesSchema.parse(rules) }
}

export const normalBots = (count) => Array(count).fill('normal')

export const percent = (share) => `${(100 * share).toFixed(1)} %`

/** Prints a figure. One that misses its target makes the report fail. */
export function report({ seats, rules }, figure, met = true) {
  const classic = houseRulesSchema.parse({})
  const changed = Object.fromEntries(Object.entries(rules).filter(([rule, value]) => classic[rule] !== value))
  console.log(`${met ? '  ' : '✗ '}${seats} ${JSON.stringify(changed)}: ${figure}`)
  if (!met) process.exitCode = 1
}
