import type { CardLanguage, Deck } from '../../../../engine/board/board'
import { tidyText } from '../../../../engine/board/check/typed-text'
import { type CardPart, type DraftCard, standardWords } from '../draft/draft'

export const otherLanguage = (language: CardLanguage): CardLanguage => (language === 'da' ? 'en' : 'da')

/**
 * Rewriting a standard card drops its old translation, or a guest in the other language would see the old card.
 * Typing the standard words again brings it back.
 */
export function rewrite(card: DraftCard, deck: Deck, part: CardPart, language: CardLanguage, typed: string): void {
  const [words, original, other] = [card[part], standardWords(deck, card.id, part), otherLanguage(language)]
  const isStandard = (text: string) => tidyText(text) === original?.[language]
  if (original && isStandard(typed)) words[other] ||= original[other]
  else if (isStandard(words[language]) && words[other] === original?.[other]) words[other] = ''
  words[language] = typed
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
