import { setOf, setOwner } from '../../../engine/rules/sets'
import type { PublicView, Seat, Terms } from '../../../engine/state'

export interface SetChange {
  kind: 'completes' | 'breaks'
  seat: Seat
  tiles: number[]
}

/** The sets that a trade would complete or break, for either side. There are none in a game without sets. */
export function setChanges(view: PublicView, { from, to, give, get }: Terms): SetChange[] {
  const groups = { ...view.state.groups }
  for (const tile of give.tiles) groups[tile] = { level: 0, ...groups[tile], owner: to }
  for (const tile of get.tiles) groups[tile] = { level: 0, ...groups[tile], owner: from }
  const after = { ...view, state: { ...view.state, groups } }

  const firstOfEachSet = new Set([...get.tiles, ...give.tiles].flatMap((tile) => setOf(view.board, tile).slice(0, 1)))
  return [...firstOfEachSet].flatMap((tile) => {
    const [had, has, tiles] = [setOwner(view, tile), setOwner(after, tile), setOf(view.board, tile)]
    const changes: SetChange[] = []
    if (has !== null && has !== had) changes.push({ kind: 'completes', seat: has, tiles })
    if (had !== null && has !== had) changes.push({ kind: 'breaks', seat: had, tiles })
    return changes
  })
}
