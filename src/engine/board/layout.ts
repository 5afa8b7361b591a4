export const TILE_COUNT = 34
export const GROUP_COUNT = 22
export const DECK_SIZES = { chance: 17, luck: 8 } as const
export const CORNERS = { start: 0, jail: 9, parking: 17, goToJail: 26 } as const

/** The rows between the corners, with the number of tiles that lie between each row's two card tiles. */
export const ROWS = [
  { first: 1, last: 8, cardGap: 2 },
  { first: 10, last: 16, cardGap: 3 },
  { first: 18, last: 25, cardGap: 2 },
  { first: 27, last: 33, cardGap: 3 },
] as const

/** The tile that lies `steps` clockwise from `tile`; negative steps go back. */
export function tileAfter(tile: number, steps: number): number {
  return (((tile + steps) % TILE_COUNT) + TILE_COUNT) % TILE_COUNT
}

export type Row = (typeof ROWS)[number]

/** The rules fix the gap between a row's card tiles, but not where in the row the pair lies. */
export function rowFollowsLayout(tiles: readonly { kind: string }[], { first, last, cardGap }: Row): boolean {
  const kinds = tiles.slice(first, last + 1).map((tile) => tile.kind)
  const [chance, luck] = [kinds.indexOf('chance'), kinds.indexOf('luck')]
  const groups = kinds.filter((kind) => kind === 'group').length
  return chance >= 0 && luck >= 0 && Math.abs(chance - luck) === cardGap + 1 && groups === kinds.length - 2
}

export function followsLayout(tiles: readonly { kind: string }[]): boolean {
  const cornersInPlace = Object.entries(CORNERS).every(([kind, tile]) => tiles[tile]?.kind === kind)
  return tiles.length === TILE_COUNT && cornersInPlace && ROWS.every((row) => rowFollowsLayout(tiles, row))
}
