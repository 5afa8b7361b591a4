import { type Board, tileAt } from '../../engine/board/board'
import { rentFor } from '../../engine/rules/rent'
import type { State } from '../../engine/state'
import type { Identity } from '../../protocol/room'
import { i18n } from '../i18n/i18n'
import { popsText, tileName } from '../i18n/wording'

const { t } = i18n.global

export type BoardPlayer = Pick<Identity, 'name' | 'token'>

/** All that a tile shows, in words. */
export function tileLabel(board: Board, number: number, players: readonly BoardPlayer[], state?: State): string {
  const tile = tileAt(board, number)
  const holding = state?.groups[number]
  const parts = [tileName(tile)]
  if (tile.kind === 'group' && holding) {
    const rent = popsText(rentFor(tile, holding.level))
    parts.push(t('board.owned', { name: players[holding.owner]?.name, level: holding.level, rent }))
  } else if (tile.kind === 'group') {
    parts.push(t('board.price', { pops: popsText(tile.price) }))
  }
  const here = players.filter((_, seat) => state?.players[seat]?.position === number && !state.players[seat].bankrupt)
  if (here.length > 0) parts.push(t('board.here', { names: here.map(({ name }) => name).join(', ') }))
  return parts.join('. ')
}
