import type { CardLanguage, Deck } from '../../../../engine/board/board'
import { tidyText } from '../../../../engine/board/check/typed-text'
import { type CardPart, type DraftCard, standardWords } from '../draft/draft'

export interface CardField {
  part: CardPart
  language: CardLanguage
}

export const otherLanguage = (language: CardLanguage): CardLanguage => (language === 'da' ? 'en' : 'da')

/**
 * Rewriting a standard card drops its old translation, or a guest in the other language would see the old card. Typing
 * the standard words again brings it back. So does emptying the field, if `otherBefore`, the translation when the
 * typing began, was the standard one: deleting letter by letter is no rewriting.
 */
export function rewrite(card: DraftCard, deck: Deck, field: CardField, typed: string, otherBefore?: string): void {
  const { part, language } = field
  const [words, original, other] = [card[part], standardWords(deck, card.id, part), otherLanguage(language)]
  const [before, now] = [tidyText(words[language]), tidyText(typed)]
  words[language] = typed
  if (!original) return
  const isRewritten = (text: string) => text !== '' && text !== original[language]
  if (now === original[language] || (now === '' && otherBefore === original[other])) words[other] ||= original[other]
  else if (isRewritten(now) && !isRewritten(before) && words[other] === original[other]) words[other] = ''
}

/** A translation of your own is never dropped, but it may no longer fit once the other language has changed. */
export function leftBehind(
  card: DraftCard,
  before: DraftCard | undefined,
  part: CardPart,
  language: CardLanguage,
): boolean {
  const [now, then, other] = [card[part], before?.[part], otherLanguage(language)]
  if (!then?.da || !then.en || !now[other]) return false
  return now[language] === then[language] && tidyText(now[other]) !== then[other]
}
