import { type Board, groupAt } from '../../../engine/board/board'
import { favouriteTile, type Rival, rivalOf } from '../../../engine/bots/cast'
import type { Terms } from '../../../engine/state'
import type { GameInfo } from '../../../protocol/host-messages'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'

export const favouriteName = (rival: Rival, board: Board): string =>
  isolated(groupAt(board, favouriteTile(rival, board)).name)

/** How a rival plays, and whom it loves if the board is known. */
export function aboutRival(rival: Rival, board: Board | undefined): string {
  const habit = t(`rivals.habits.${rival.habit}`)
  return board ? `${habit}. ${t('rivals.loves', { group: favouriteName(rival, board) })}.` : `${habit}.`
}

/** Why a bot offers this, in its own words. It has only these three reasons, so the terms tell which. */
export function reasonFor({ players, board }: GameInfo, { from, get }: Terms): string {
  const rival = rivalOf(players[from])
  if (rival && get.tiles.includes(favouriteTile(rival, board))) {
    return t('rivals.reasons.favourite', { group: favouriteName(rival, board) })
  }
  return t(`rivals.reasons.${get.tiles.length > 0 ? 'set' : 'cash'}`)
}
