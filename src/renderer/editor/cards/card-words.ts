import type { CardLanguage, Deck } from '../../../engine/board/board'
import { standardBoard } from '../../../engine/board/standard-board'
import type { DraftCard } from '../draft/draft'

export type CardPart = 'title' | 'text'

const standard = standardBoard()

export const otherLanguage = (language: CardLanguage): CardLanguage => (language === 'da' ? 'en' : 'da')

/** Rewriting a standard card drops its old translation, or a guest in the other language would see the old card. */
export function rewrite(card: DraftCard, deck: Deck, part: CardPart, language: CardLanguage, typed: string): void {
  const original = standard[deck].find(({ id }) => id === card.id)?.[part]
  const other = otherLanguage(language)
  if (card[part][language] === original?.[language] && card[part][other] === original[other]) card[part][other] = ''
  card[part][language] = typed
}
