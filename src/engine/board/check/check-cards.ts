import { BOARD_LIMITS, type Deck, slugSchema } from '../board'
import { DECK_SIZES, TILE_COUNT } from '../layout'
import { type FieldReader, fieldsOf } from './field-reader'
import type { Path } from './problem'
import { quoted } from './typed-text'

const EFFECT_KINDS = ['gain', 'pay', 'move', 'advanceTo', 'goToJail'] as const
const LAST_TILE = TILE_COUNT - 1

export function checkCards(reader: FieldReader, given: unknown, deck: Deck): unknown {
  const cards = Array.isArray(given) ? given.map(fieldsOf) : []
  const expected = DECK_SIZES[deck]
  if (cards.length !== expected) return reader.refuse([deck], `${deck}Count`, { count: cards.length, expected })
  // No player sees an id, so a card without a usable one is simply given one.
  const ids = cards.map((card, index) => slugSchema.safeParse(card.id).data ?? `${deck}-card-${index + 1}`)
  return cards.map((card, index) => {
    const id = ids[index] ?? ''
    if (ids.indexOf(id) < index) reader.refuse([deck, index, 'id'], 'repeatedId', { value: id })
    const effect = checkEffect(reader, card.effect, [deck, index, 'effect'])
    const title = inBothLanguages(reader, card.title, [deck, index, 'title'], BOARD_LIMITS.cardTitle)
    if (title.da === '') reader.refuse([deck, index, 'title'], 'missing')
    return { id, effect, title, text: inBothLanguages(reader, card.text, [deck, index, 'text'], BOARD_LIMITS.cardText) }
  })
}

/** Text given in one language serves for both. */
function inBothLanguages(reader: FieldReader, given: unknown, path: Path, max: number) {
  const { da, en, dk } = fieldsOf(given)
  if (da === undefined && en === undefined && dk === undefined) {
    const empty = JSON.stringify(given) === '{}'
    const text = empty ? '' : reader.optionalText(given, path, max)
    return { da: text, en: text }
  }
  const danish = reader.optionalText(da ?? dk, [...path, 'da'], max)
  const english = reader.optionalText(en, [...path, 'en'], max)
  return { da: danish === '' ? english : danish, en: english === '' ? danish : english }
}

function checkEffect(reader: FieldReader, given: unknown, path: Path): unknown {
  const fields = typeof given === 'string' ? { kind: given } : fieldsOf(given)
  const kind = reader.kind(fields.kind, [...path, 'kind'], EFFECT_KINDS, 'unknownEffect')
  switch (kind) {
    case 'gain':
    case 'pay':
      return { kind, pops: reader.pops(fields.pops, [...path, 'pops']) }
    case 'move': {
      const steps = reader.wholeNumber(fields.steps, [...path, 'steps'])
      if (steps === null || (steps !== 0 && Math.abs(steps) <= LAST_TILE)) return { kind, steps }
      return reader.refuse([...path, 'steps'], 'badSteps', { value: quoted(fields.steps), max: LAST_TILE })
    }
    case 'advanceTo': {
      const tile = reader.wholeNumber(fields.tile, [...path, 'tile'])
      if (tile === null || (tile >= 0 && tile <= LAST_TILE)) return { kind, tile }
      return reader.refuse([...path, 'tile'], 'offBoard', { value: quoted(fields.tile), max: LAST_TILE })
    }
    case 'goToJail':
    case null:
      return { kind }
  }
}
