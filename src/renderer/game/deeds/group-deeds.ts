import type { CommandOf } from '../../../engine/commands'
import { loanFor, redeemCost, saleValue } from '../../../engine/rules/debts'
import { MAX_LEVEL, type Pops, type PublicView } from '../../../engine/state'
import { buildLabel, buildOption } from '../board/build-option'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'

interface Deed {
  command: CommandOf<'build' | 'redeem' | 'sell' | 'mortgage'>
  pops: Pops
  /** All of it in words. */
  label: string
}

/** All of a game that bears on a group's deed. It seldom changes, and the words need not be found again until it does. */
export function deedFacts(view: PublicView, tile: number) {
  return { option: buildOption(view, tile), mortgaged: view.state.groups[tile]?.mortgaged === true }
}

/** The one way to raise pops on a group, or else to spend them on it. Null where there is none left. */
export function deedOn({ option, mortgaged }: ReturnType<typeof deedFacts>, raising: boolean): Deed | null {
  const { tile, group, level } = option
  const deed = (type: 'redeem' | 'sell' | 'mortgage', pops: Pops): Deed => ({
    command: { type, tile },
    pops,
    label: t(`deals.deed.${type}`, { group: group.name, pops: popsText(pops) }),
  })
  if (mortgaged) return raising ? null : deed('redeem', redeemCost(group))
  if (raising) return level > 0 ? deed('sell', saleValue(group)) : deed('mortgage', loanFor(group))
  return level === MAX_LEVEL ? null : { command: { type: 'build', tile }, pops: option.cost, label: buildLabel(option) }
}
