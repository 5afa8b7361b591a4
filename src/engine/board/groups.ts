type GroupAmong<AnyTile> = Extract<AnyTile, { kind: 'group' }>

/** The groups in order from Start, each with its tile number. It also serves a board that is still being typed. */
export function groupsOf<AnyTile extends { kind: string }>(board: { tiles: readonly AnyTile[] }) {
  return board.tiles.flatMap((group, tile) =>
    group.kind === 'group' ? [{ tile, group: group as GroupAmong<AnyTile> }] : [],
  )
}

/** The last three groups, by which a board is known. */
export function headlinersOf<AnyTile extends { kind: string }>(board: { tiles: readonly AnyTile[] }) {
  return groupsOf(board).slice(-3).reverse()
}

/** The same tiles with other groups on the group tiles, in order from Start. */
export function withGroups<AnyTile extends { kind: string }, NewGroup>(
  tiles: readonly AnyTile[],
  groups: readonly NewGroup[],
): (AnyTile | NewGroup)[] {
  const left = [...groups]
  return tiles.map((tile) => (tile.kind === 'group' ? (left.shift() ?? tile) : tile))
}
