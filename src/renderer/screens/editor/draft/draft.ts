import * as z from 'zod'
import {
  type CardLanguage,
  type Board,
  type Card,
  type Deck,
  deckSchema,
  slugSchema,
} from '../../../../engine/board/board'
import { checkBoard } from '../../../../engine/board/check/check-board'
import type { Problem, Verdict } from '../../../../engine/board/check/problem'
import { readNumber } from '../../../../engine/board/check/typed-number'
import { followsLayout } from '../../../../engine/board/layout'
import { standardBoard } from '../../../../engine/board/standard-board'

/** A board as it is being typed: numbers are still text, and a name may be empty or too long. */
const draftGroupSchema = z.object({ kind: z.literal('group'), name: z.string(), price: z.string(), colour: z.string() })
const otherTileSchema = z.object({ kind: z.enum(['start', 'jail', 'parking', 'goToJail', 'chance', 'luck']) })
const wordsSchema = z.object({ da: z.string(), en: z.string() })

export const DRAFT_EFFECTS = ['gain', 'pay', 'forward', 'back', 'advanceTo', 'goToJail'] as const

const draftCardSchema = z.object({
  id: slugSchema,
  /** Every effect's value is kept, so that trying another effect loses nothing. */
  effect: z.object({ kind: z.enum(DRAFT_EFFECTS), pops: z.string(), steps: z.string(), tile: z.int() }),
  title: wordsSchema,
  text: wordsSchema,
})

export const draftSchema = z.object({
  id: slugSchema,
  name: z.string(),
  tiles: z.array(z.union([draftGroupSchema, otherTileSchema])).refine(followsLayout),
  chance: z.array(draftCardSchema),
  luck: z.array(draftCardSchema),
})

export type Draft = z.infer<typeof draftSchema>
export type DraftGroup = z.infer<typeof draftGroupSchema>
export type DraftCard = z.infer<typeof draftCardSchema>
export type CardPart = 'title' | 'text'

const STANDARD = standardBoard()

export function standardWords(deck: Deck, id: string, part: CardPart): Card['title'] | undefined {
  return STANDARD[deck].find((card) => card.id === id)?.[part]
}

/** Your own text that is the same in both languages is shown once, in `language`, so that one edit changes both. */
export function draftOf(board: Board, language: CardLanguage): Draft {
  function shown(deck: Deck, card: Card, part: CardPart) {
    const { da, en } = card[part]
    const standard = standardWords(deck, card.id, part)
    const once = da === en && !(da === standard?.da && en === standard.en)
    return once ? { da: '', en: '', [language]: da } : { da, en }
  }
  const cards = (deck: Deck) =>
    board[deck].map((card) => ({
      id: card.id,
      effect: draftEffect(card.effect),
      title: shown(deck, card, 'title'),
      text: shown(deck, card, 'text'),
    }))
  return {
    id: board.id,
    name: board.name,
    tiles: board.tiles.map((tile) => (tile.kind === 'group' ? { ...tile, price: String(tile.price) } : tile)),
    chance: cards('chance'),
    luck: cards('luck'),
  }
}

function draftEffect(effect: Card['effect']): DraftCard['effect'] {
  const usual = { pops: '50', steps: '2', tile: 0 }
  switch (effect.kind) {
    case 'gain':
    case 'pay':
      return { kind: effect.kind, ...usual, pops: String(effect.pops) }
    case 'move':
      return { kind: effect.steps > 0 ? 'forward' : 'back', ...usual, steps: String(Math.abs(effect.steps)) }
    case 'advanceTo':
      return { kind: effect.kind, ...usual, tile: effect.tile }
    case 'goToJail':
      return { kind: effect.kind, ...usual }
  }
}

/** The draft in the shape of a board file, for `checkBoard`. */
export function writtenBoard(draft: Draft): unknown {
  const cards = (deck: Deck) => draft[deck].map((card) => ({ ...card, effect: writtenEffect(card.effect) }))
  return { ...draft, chance: cards('chance'), luck: cards('luck') }
}

/** Back by -3 is back by 3, as whoever typed it meant. */
function writtenEffect(effect: DraftCard['effect']) {
  const steps = readNumber(effect.steps)
  if (effect.kind === 'forward') return { kind: 'move', steps: effect.steps }
  return effect.kind === 'back' ? { kind: 'move', steps: steps ? -Math.abs(steps) : effect.steps } : effect
}

/** `checkBoard`, and what only a draft can get wrong: a move forward by less than nothing. */
export function checkDraft(draft: Draft): Verdict {
  const verdict = checkBoard(writtenBoard(draft))
  const backwards = deckSchema.options.flatMap((deck) =>
    draft[deck].flatMap(({ effect }, index): Problem[] =>
      effect.kind === 'forward' && (readNumber(effect.steps) ?? 0) < 0
        ? [{ cause: 'forwardBackwards', path: [deck, index, 'effect', 'steps'] }]
        : [],
    ),
  )
  return backwards.length === 0
    ? verdict
    : { ok: false, problems: [...(verdict.ok ? [] : verdict.problems), ...backwards] }
}
