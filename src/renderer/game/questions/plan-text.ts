import { type Board, groupAt } from '../../../engine/board/board'
import type { RaisePlan } from '../../../engine/raise-plan'
import { t } from '../../kit/i18n/i18n'
import { listText } from '../../kit/i18n/wording'

/** "Sell 2 levels of BTS. Mortgage IVE and TWICE." */
export function planText(board: Board, { commands }: RaisePlan): string {
  const sentences = (['sell', 'mortgage'] as const).flatMap((type) => {
    const tiles = commands.flatMap((command) => (command.type === type ? command.tile : []))
    const groups = [...new Set(tiles)].map((tile) => {
      const group = groupAt(board, tile).name
      const levels = tiles.filter((each) => each === tile).length
      return type === 'sell' ? t('deals.debt.levels', { group, levels }, levels) : group
    })
    return groups.length > 0 ? t(`deals.debt.${type}`, { groups: listText(groups) }) : []
  })
  return sentences.join(' ')
}
