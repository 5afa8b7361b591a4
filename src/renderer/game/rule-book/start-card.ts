import type { Board } from '../../../engine/board/board'
import { CORNERS } from '../../../engine/board/layout'
import { locale, t } from '../../kit/i18n/i18n'
import { cardLanguageFor } from '../../kit/i18n/languages'

/** What the rule about Start adds on a board with cards that lead there. */
export function startCardText(board: Board): string[] {
  const cards = [...board.chance, ...board.luck].filter(
    ({ effect }) => effect.kind === 'advanceTo' && effect.tile === CORNERS.start,
  )
  const card = cards[0]?.title[cardLanguageFor(locale.value)]
  return card === undefined ? [] : [t('rules.twelve.start.card', { card }, cards.length)]
}
