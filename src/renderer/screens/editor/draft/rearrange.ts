import { readNumber } from '../../../../engine/board/check/typed-number'
import { groupsOf, withGroups } from '../../../../engine/board/groups'
import type { GroupChange } from '../../../../engine/board/import/read-groups'
import { type Row, ROWS } from '../../../../engine/board/layout'
import type { Draft } from './draft'

type Tiles = Draft['tiles']

const groupsIn = (tiles: Tiles) => groupsOf({ tiles }).map(({ group }) => group)

/** Rearranges the tiles. An "Advance to" card keeps leading to the same group or card tile, wherever that ends up. */
export function rearrange(draft: Draft, arrange: (tiles: Tiles) => Tiles): void {
  const before = draft.tiles
  // Two groups can share a name, so a copy that is named by tile numbers shows where each one goes.
  const traced = arrange(before.map((tile, at) => (tile.kind === 'group' ? { ...tile, name: String(at) } : tile)))
  draft.tiles = arrange(before)
  redirectCards(draft, (from) => {
    const kind = before[from]?.kind
    const rowStart = ROWS.find(({ first, last }) => from >= first && from <= last)?.first ?? from
    return traced.findIndex((tile, at) =>
      tile.kind === 'group' ? tile.name === String(from) : tile.kind === kind && at >= rowStart,
    )
  })
}

/** Changes the groups in order. A card follows its group if that is still on the board. */
export function replaceGroups(draft: Draft, changes: GroupChange[]): void {
  const nameOn = (tile: Tiles[number] | undefined) => (tile?.kind === 'group' ? tile.name : undefined)
  const before = draft.tiles
  const groups = groupsIn(before).map((group, place) => {
    const change = changes[place]
    return { ...group, ...change, price: String(change?.price ?? group.price) }
  })
  draft.tiles = withGroups(before, groups)
  redirectCards(draft, (from) => {
    const name = nameOn(before[from])
    return name === nameOn(draft.tiles[from]) ? from : draft.tiles.findIndex((tile) => nameOn(tile) === name)
  })
}

function redirectCards(draft: Draft, newTile: (from: number) => number): void {
  for (const { effect } of [...draft.chance, ...draft.luck]) {
    const tile = newTile(effect.tile)
    if (tile >= 0) effect.tile = tile
  }
}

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
