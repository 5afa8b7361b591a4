import { type Board, BOARD_LIMITS, BOARD_VERSION, type Card, type Effect } from '../../../../engine/board/board'
import { readNumber } from '../../../../engine/board/check/typed-number'
import { tidyText } from '../../../../engine/board/check/typed-text'
import type { Draft, DraftCard } from './draft'

const GAP = '…'

const shownText = (typed: string, max: number) => tidyText(typed).slice(0, max)
const shownNumber = (typed: string) => Math.min(Math.max(Math.trunc(readNumber(typed) ?? 0), 0), BOARD_LIMITS.pops)

/** The nearest thing to a board that can be drawn, however unfinished the draft is. It is never played or saved. */
export function previewOf(draft: Draft): Board {
  return {
    id: draft.id,
    version: BOARD_VERSION,
    name: shownText(draft.name, BOARD_LIMITS.name) || GAP,
    tiles: draft.tiles.map((tile) =>
      tile.kind === 'group'
        ? { ...tile, name: shownText(tile.name, BOARD_LIMITS.groupName) || GAP, price: shownNumber(tile.price) }
        : tile,
    ),
    chance: draft.chance.map(previewCard),
    luck: draft.luck.map(previewCard),
  }
}

function previewCard({ id, effect, title, text }: DraftCard): Card {
  const both = (words: DraftCard['title'], max: number, gap: string) => {
    const [da, en] = [shownText(words.da, max), shownText(words.en, max)]
    return { da: da || en || gap, en: en || da || gap }
  }
  return {
    id,
    effect: previewEffect(effect),
    title: both(title, BOARD_LIMITS.cardTitle, GAP),
    text: both(text, BOARD_LIMITS.cardText, ''),
  }
}

function previewEffect({ kind, pops, steps, tile }: DraftCard['effect']): Effect {
  switch (kind) {
    case 'gain':
    case 'pay':
      return { kind, pops: shownNumber(pops) }
    case 'forward':
    case 'back':
      return { kind: 'move', steps: Math.abs(Math.trunc(readNumber(steps) ?? 0)) * (kind === 'back' ? -1 : 1) }
    case 'advanceTo':
      return { kind, tile }
    case 'goToJail':
      return { kind }
  }
}
