import { readNumber } from '../../../engine/board/check/typed-number'
import { groupsOf, withGroups } from '../../../engine/board/groups'
import type { Row } from '../../../engine/board/layout'
import type { Draft } from './draft'

type Tiles = Draft['tiles']

const groupsIn = (tiles: Tiles) => groupsOf({ tiles }).map(({ group }) => group)

/** Moves a group among the 22 places. With `namesOnly`, each place keeps its price and its colour. */
export function moveGroup(tiles: Tiles, from: number, to: number, namesOnly: boolean): Tiles {
  const places = groupsIn(tiles)
  const moved = [...places]
  moved.splice(to, 0, ...moved.splice(from, 1))
  return withGroups(tiles, namesOnly ? places.map((place, at) => ({ ...place, name: moved[at]?.name ?? '' })) : moved)
}

export function sortByPrice(tiles: Tiles): Tiles {
  const sorted = groupsIn(tiles).sort((a, b) => (readNumber(a.price) ?? 0) - (readNumber(b.price) ?? 0))
  return withGroups(tiles, sorted)
}

/** The row's two card tiles, a step along together. The groups keep their order. Null where the row ends. */
export function shiftCardTiles(tiles: Tiles, { first, last }: Row, step: 1 | -1): Tiles | null {
  const row = tiles.slice(first, last + 1)
  if (row.at(step === 1 ? -1 : 0)?.kind !== 'group') return null
  const turned = [...row.slice(-step), ...row.slice(0, -step)]
  return withGroups([...tiles.slice(0, first), ...turned, ...tiles.slice(last + 1)], groupsIn(tiles))
}

export function swapCardTiles(tiles: Tiles, { first, last }: Row): Tiles {
  return tiles.map((tile, at) => {
    if (at < first || at > last || tile.kind === 'group') return tile
    return { kind: tile.kind === 'chance' ? 'luck' : 'chance' }
  })
}
