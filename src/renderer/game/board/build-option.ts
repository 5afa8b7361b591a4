import { groupAt } from '../../../engine/board/board'
import { buildCost } from '../../../engine/rules/build'
import { levelsLeft } from '../../../engine/rules/build-limit'
import { rentAt } from '../../../engine/rules/rent'
import type { PublicView } from '../../../engine/state'
import { n, t } from '../../kit/i18n/i18n'
import { levelText, popsText } from '../../kit/i18n/wording'

/** `danger`: the odds that a rent puts the builder out on the next roll, where that has been worked out. */
export type BuildOption = ReturnType<typeof buildOption> & { danger?: number }

/** What the next level of a group costs and brings, or the next few together. */
export function buildOption(view: PublicView, tile: number, levels = 1) {
  const group = groupAt(view.board, tile)
  const level = view.state.groups[tile]?.level ?? 0
  return {
    tile,
    group,
    level,
    newLevel: level + levels,
    cost: levels * buildCost(group),
    rent: rentAt(view, tile),
    newRent: rentAt(view, tile, level + levels),
  }
}

export function buildLabel({ group, newLevel, cost, newRent, danger }: BuildOption): string {
  const facts = { group: group.name, level: levelText(newLevel), cost: popsText(cost), rent: popsText(newRent) }
  return withDanger(t('board.build', facts), danger)
}

/** "1 of 2 levels left this turn", or nothing in a game without a build limit. */
export function levelsLeftText(view: PublicView): string {
  const limit = view.rules.buildLimit
  return limit ? t('backstage.levelsLeft', { left: levelsLeft(view), limit }, limit) : ''
}

export type DangerWording = 'purchase' | 'top' | 'either' | 'short'

/** Never "0%" for what can happen. */
export function dangerText(danger: number, of: DangerWording = 'purchase'): string {
  return t(`table.danger.${of}`, { odds: n(Math.max(0.01, danger), { style: 'percent' }) })
}

export function withDanger(label: string, danger = 0): string {
  return danger > 0 ? `${label} ${dangerText(danger)}` : label
}
