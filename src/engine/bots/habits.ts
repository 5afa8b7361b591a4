import { groupAt } from '../board/board'
import { groupsOf } from '../board/groups'
import { currentTurn, MAX_LEVEL, type PublicView } from '../state'
import { favouriteTile, type Rival } from './cast'
import { picksWithin } from './deals/picking'
import { offerWithin, popsOnTurn } from './spending'
import type { Style, Taste } from './style'
import { rentCanRuin, rivalsOf, threatsAhead } from './survey'

/** What a habit adds at most to a level's appeal. A whole set, which doubles it, still comes first. */
const LEANING = 0.6

const levelShare: Taste = ({ state }, tile) => (state.groups[tile]?.level ?? 0) / (MAX_LEVEL - 1)

const priceShare: Taste = ({ board }, tile) =>
  groupAt(board, tile).price / Math.max(...groupsOf(board).map(({ group }) => group.price))

const isInTheWay = (view: PublicView, tile: number): boolean =>
  rivalsOf(view, currentTurn(view.state).seat).some((seat) => threatsAhead(view, seat).some((lot) => lot.tile === tile))

/** From 0 to 1. Rent and levels both scale with the price, so where it builds hardly changes how well it does. */
const LIKINGS: Record<Rival['habit'], Taste> = {
  tall: levelShare,
  wide: (view, tile) => 1 - levelShare(view, tile),
  dear: priceShare,
  cheap: (view, tile) => 1 - priceShare(view, tile),
  ambush: (view, tile) => Number(isInTheWay(view, tile)),
}

/** The level decides how much a rival spends, and its habit where. It takes its favourite when that is safe. */
export function inCharacter(style: Style, rival: Rival): Style {
  const taste: Taste = (view, tile) => 1 + LEANING * LIKINGS[rival.habit](view, tile)
  const mayHave = (view: PublicView, tile: number | null) =>
    tile === favouriteTile(rival, view.board) && !rentCanRuin(view)
  return {
    ...style,
    pick: (view, random) =>
      picksWithin(view, popsOnTurn(view)).find(({ tile }) => mayHave(view, tile))?.tile ?? style.pick(view, random),
    spend: (view, random) =>
      offerWithin(view, popsOnTurn(view)) && mayHave(view, currentTurn(view.state).offer)
        ? { type: 'buy' }
        : style.spend(view, random, taste),
  }
}
