import { refusalFor } from '../../../engine/actions'
import type { CommandOf } from '../../../engine/commands'
import { dangerAfter } from '../../../engine/danger'
import { levelsLeft } from '../../../engine/rules/build-limit'
import { holdingsOf, MAX_LEVEL, playerAt, type PublicView, type Seat } from '../../../engine/state'
import { type BuildOption, buildOption } from '../board/build-option'

/** A command a level. */
export function commandsFor({ tile, level, newLevel }: BuildOption): CommandOf<'build'>[] {
  return Array.from({ length: newLevel - level }, () => ({ type: 'build', tile }))
}

function weighed(view: PublicView, seat: Seat, option: BuildOption): BuildOption {
  return { ...option, danger: dangerAfter(view, seat, commandsFor(option)) }
}

/** The next level of each group that this seat may build on now. */
export function buildsFor(view: PublicView, seat: Seat): BuildOption[] {
  return holdingsOf(view.state, seat)
    .filter(({ tile }) => refusalFor(view, seat, { type: 'build', tile }) === null)
    .map(({ tile }) => weighed(view, seat, buildOption(view, tile)))
}

/** Of the least dangerous, the one that adds most rent. */
export function bestBuild(options: readonly BuildOption[]): BuildOption | undefined {
  const gain = ({ rent, newRent }: BuildOption) => newRent - rent
  return [...options].sort((one, other) => (one.danger ?? 0) - (other.danger ?? 0) || gain(other) - gain(one))[0]
}

/** As many levels on that group as its room, the pops and the build limit allow. Null if that is no more than one. */
export function highestBuild(view: PublicView, seat: Seat, { tile, level, cost }: BuildOption): BuildOption | null {
  const levels = Math.min(MAX_LEVEL - level, levelsLeft(view), Math.floor(playerAt(view.state, seat).pops / cost))
  return levels > 1 ? weighed(view, seat, buildOption(view, tile, levels)) : null
}
