import { isDeepStrictEqual } from 'node:util'
import { standardBoard } from '../../src/engine/board/standard-board'
import { CLASSIC_RULES, houseRulesSchema, PRESETS } from '../../src/engine/house-rules'
import { judgeByRealShows } from '../../src/shows/among-bots'

/** No weight or threshold was tuned on this seed. */
const SEED = 2027

export function seriesOf(seats, rules, games, judge = judgeByRealShows) {
  return { seats, games, seed: SEED, board: standardBoard(), rules: houseRulesSchema.parse(rules), judge }
}

export const normalBots = (count) => Array(count).fill('normal')

export const percent = (share) => `${(100 * share).toFixed(1)} %`

/** The preset, or else what differs from the classic rules. */
function nameOf(rules) {
  const preset = Object.keys(PRESETS).find((name) => isDeepStrictEqual(PRESETS[name], rules))
  const changed = Object.entries(rules).filter(([rule, value]) => CLASSIC_RULES[rule] !== value)
  return preset ?? JSON.stringify(Object.fromEntries(changed))
}

/** Prints a figure. One that misses its target makes the report fail. */
export function report({ seats, rules }, figure, met = true) {
  console.log(`${met ? '  ' : '✗ '}${seats} ${nameOf(rules)}: ${figure}`)
  if (!met) process.exitCode = 1
}
