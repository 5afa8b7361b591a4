import { nameKey } from './name-key'
import type { Appearance } from './roster'
import type { GroupFace } from './summary'

/** Every copy that a person has of one group on one board, shown as the best of them. */
export interface Collected extends GroupFace {
  board: string
  copies: number
  level: number
  bias: boolean
}

export function albumOf(appearances: readonly Appearance[]): Collected[] {
  const spellings = new Map<string, string>()
  const album = new Map<string, Collected>()
  for (const { game, result } of appearances) {
    const { name, colour, level, bias } = result.card
    if (!spellings.has(name)) spellings.set(name, nameKey(name))
    const key = `${game.board.id} ${spellings.get(name)}`
    const held = album.get(key) ?? { copies: 0, level, bias }
    const best = { level: Math.max(held.level, level), bias: held.bias || bias }
    album.set(key, { board: game.board.id, name, colour, copies: held.copies + 1, ...best })
  }
  return [...album.values()]
}

/** A game's card, which copy of its group it was, counted from 1, and what the album holds of that group without it. */
export function dealtCard(dealt: Appearance, appearances: readonly Appearance[]) {
  const { card } = dealt.result
  const group = nameKey(card.name)
  const heldIn = (some: readonly Appearance[]) =>
    albumOf(some).find(({ board, name }) => board === dealt.game.board.id && nameKey(name) === group) ?? null
  const earlier = heldIn(appearances.slice(0, appearances.indexOf(dealt)))
  return { ...card, copy: (earlier?.copies ?? 0) + 1, others: heldIn(appearances.filter((each) => each !== dealt)) }
}
