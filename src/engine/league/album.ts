import * as z from 'zod'
import { slugSchema } from '../board/board'
import { nameKey } from './name-key'
import type { Appearance, Person } from './roster'
import { type ExtraCard, type GroupFace, type Photocard, photocardSchema, type Result, type Summary } from './summary'

/** Every copy that a person has of one group on one board, shown as the best of them. */
export const collectedSchema = photocardSchema
  .pick({ name: true, colour: true, level: true, bias: true })
  .extend({ board: slugSchema, copies: z.int().min(0) })

export type Collected = z.infer<typeof collectedSchema>

/** `copy` is which copy of its group it was, from 1. `others` is what the album holds of that group without it. */
type Dealt<Card> = Card & { copy: number; others: Collected | null }

interface DealtCards {
  card: Dealt<Photocard>
  extraCards: Dealt<ExtraCard>[]
}

interface Collection {
  album: Collected[]
  lastOnEachBoard: Summary[]
  dealt: Map<Result, DealtCards>
}

/** A person never changes once their roster is made, so their games are gone through once, however often it is asked. */
const collections = new WeakMap<Person, Collection>()

export function collectionOf(person: Person): Collection {
  const known = collections.get(person)
  if (known) return known
  const lastGames = new Map(person.appearances.map(({ game }) => [game.board.id, game]))
  const collection = { album: albumOf(person.appearances), lastOnEachBoard: [...lastGames.values()], dealt: new Map() }
  collections.set(person, collection)
  return collection
}

/** Says of each card what it added to the album. One game deals a person no group twice. */
export function dealtCards(person: Person, { game, result }: Appearance): DealtCards {
  const { dealt } = collectionOf(person)
  const known = dealt.get(result)
  if (known) return known
  const place = person.appearances.findIndex((each) => each.result === result)
  const [earlier, later] = [person.appearances.slice(0, place), person.appearances.slice(place + 1)]
  const [before, without] = [albumOf(earlier), albumOf([...earlier, ...later])]
  const heldIn = (album: Collected[], card: GroupFace) =>
    album.find(({ board, name }) => board === game.board.id && nameKey(name) === nameKey(card.name)) ?? null
  const asDealt = <Card extends GroupFace>(card: Card): Dealt<Card> => ({
    ...card,
    copy: (heldIn(before, card)?.copies ?? 0) + 1,
    others: heldIn(without, card),
  })
  const cards = { card: asDealt(result.card), extraCards: result.extraCards.map(asDealt) }
  dealt.set(result, cards)
  return cards
}

export function albumOf(appearances: readonly Appearance[]): Collected[] {
  const spellings = new Map<string, string>()
  const album = new Map<string, Collected>()
  for (const { game, result } of appearances) {
    const cards = [result.card, ...result.extraCards.map((card) => ({ ...card, bias: false }))]
    for (const { name, colour, level, bias } of cards) {
      if (!spellings.has(name)) spellings.set(name, nameKey(name))
      const key = `${game.board.id} ${spellings.get(name)}`
      const held = album.get(key) ?? { copies: 0, level, bias }
      const best = { level: Math.max(held.level, level), bias: held.bias || bias }
      album.set(key, { board: game.board.id, name, colour, copies: held.copies + 1, ...best })
    }
  }
  return [...album.values()]
}
