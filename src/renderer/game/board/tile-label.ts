import type { Tile } from '../../../engine/board/board'
import type { Identity } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import { levelText, popsText, tileName } from '../../kit/i18n/wording'
import type { Standing } from './tile-marks'

export type BoardPlayer = Pick<Identity, 'name' | 'token'>

/** All that a tile shows, in words. `visitors` are the names of those who stand on it. */
export function tileLabel(shown: {
  tile: Tile
  owner?: BoardPlayer
  level: number
  rent: number
  standing?: Standing
  fan?: BoardPlayer
  visitors: string
}): string {
  const { tile, owner, level, rent, standing, fan, visitors } = shown
  const parts = [tileName(tile)]
  if (tile.kind === 'group' && owner) {
    parts.push(t('board.owned', { name: owner.name, level: levelText(level), rent: popsText(rent) }))
  } else if (tile.kind === 'group') {
    parts.push(t('board.price', { pops: popsText(tile.price) }))
  }
  if (standing) parts.push(t(`board.standing.${standing}`))
  if (fan) parts.push(t('board.bias', { name: fan.name }))
  if (visitors) parts.push(t('board.here', { names: visitors }))
  return parts.join('. ')
}
