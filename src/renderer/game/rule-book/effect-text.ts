import { type Board, type Effect, tileAt } from '../../../engine/board/board'
import type { HouseRules } from '../../../engine/house-rules'
import { START_BONUS } from '../../../engine/rules/start'
import { t } from '../../kit/i18n/i18n'
import { popsText, tileName } from '../../kit/i18n/wording'

function advanceText(board: Board, number: number): string {
  const tile = tileAt(board, number)
  switch (tile.kind) {
    case 'start':
      return t('rules.effect.advanceToStart', { pops: popsText(START_BONUS) })
    case 'jail':
      return t('rules.effect.visitJail')
    case 'chance':
    case 'luck':
      // Four tiles have each of these names.
      return t('rules.effect.advanceToCard', { tile: tileName(tile), number })
    default:
      return t('rules.effect.advanceTo', { tile: tileName(tile) })
  }
}

/** The line under a card's story. It comes from the effect, so that the two cannot disagree. */
export function effectText(effect: Effect, board: Board, rules: Pick<HouseRules, 'pot'> = { pot: true }): string {
  switch (effect.kind) {
    case 'gain':
      return t('rules.effect.gain', { pops: popsText(effect.pops) })
    case 'pay':
      return t(rules.pot ? 'rules.effect.payPot' : 'rules.effect.payBank', { pops: popsText(effect.pops) })
    case 'move':
      return t(effect.steps > 0 ? 'rules.effect.forward' : 'rules.effect.back', Math.abs(effect.steps))
    case 'advanceTo':
      return advanceText(board, effect.tile)
    case 'goToJail':
      return t('rules.effect.goToJail')
  }
}
