import { type Board, type Effect, tileAt } from '../../engine/board/board'
import { CORNERS } from '../../engine/board/layout'
import type { HouseRules } from '../../engine/house-rules'
import { START_BONUS } from '../../engine/rules/start'
import { i18n } from '../i18n/i18n'
import { popsText, tileName } from '../i18n/wording'

const { t } = i18n.global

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
      return effect.tile === CORNERS.start
        ? t('rules.effect.advanceToStart', { pops: popsText(START_BONUS) })
        : t('rules.effect.advanceTo', { tile: tileName(tileAt(board, effect.tile)) })
    case 'goToJail':
      return t('rules.effect.goToJail')
  }
}
