import { editionNamed } from '../../../engine/board/shipped-names'
import type { Collected } from '../../../engine/league/album'
import { nameKey } from '../../../engine/league/name-key'
import type { GroupFace, LineUp } from '../../../engine/league/summary'

interface Page {
  board: LineUp
  sleeves: { group: GroupFace; card?: Collected }[]
  filled: number
}

/** A page for each board that the person has a card from, the fullest first, and for each shipped board. */
export function pagesOf(album: readonly Collected[], boards: readonly LineUp[]): Page[] {
  return boards
    .map((board) => pageOf(board, album))
    .filter(({ board, filled }) => filled > 0 || editionNamed(board.name))
    .sort((a, b) => b.filled - a.filled)
}

/** A group that is on two tiles has one sleeve. A card whose group has since left the board keeps one, at the end. */
function pageOf(board: LineUp, album: readonly Collected[]): Page {
  const sleeves = new Map<string, Page['sleeves'][number]>(
    board.groups.map((group) => [nameKey(group.name), { group }]),
  )
  const cards = album.filter((card) => card.board === board.id)
  for (const card of cards) sleeves.set(nameKey(card.name), { group: card, card })
  return { board, sleeves: [...sleeves.values()], filled: cards.length }
}
