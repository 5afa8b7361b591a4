import { starsIn } from '../career/progress'
import { MAX_LEVEL } from '../state'
import { albumOf } from './album'
import { nameKey } from './name-key'
import type { Appearance } from './roster'
import type { ExtraCard } from './summary'

const MISSING = -1

/**
 * One for a win, and one for each star that is new to the person, each of a group that their album lacks on this board.
 * Once the page is full, its plainest cards come a level higher. It all follows from the game and the `earlier` ones,
 * so counting the game again gives the same cards.
 */
export function extraCardsFor({ game, result }: Appearance, earlier: readonly Appearance[]): ExtraCard[] {
  const hadStars = starsIn(earlier)[game.stage ?? ''] ?? []
  const reasons = result.stars.filter((star) => !hadStars.includes(star)).map((): ExtraCard['reason'] => 'star')
  // Leading when a stage is finished early does not win it.
  if (game.stage ? result.stars.includes('win') : result.won) reasons.unshift('win')

  const page = albumOf(earlier).filter(({ board }) => board === game.board.id)
  const levels = new Map(page.map(({ name, level }) => [nameKey(name), level]))
  const groups = new Map(game.board.groups.map((group) => [nameKey(group.name), group]))
  groups.delete(nameKey(result.card.name))
  const left = Array.from(groups, ([key, group]) => ({ ...group, level: levels.get(key) ?? MISSING }))

  return reasons.slice(0, left.length).map((reason, index) => {
    const lowest = Math.min(...left.map(({ level }) => level))
    const plainest = left.filter(({ level }) => level === lowest)
    const lot = parseInt(game.id.slice(index * 2, index * 2 + 4), 16) || 0
    const group = plainest[lot % plainest.length] as (typeof left)[number]
    left.splice(left.indexOf(group), 1)
    return { ...group, level: Math.min(lowest + 1, MAX_LEVEL), reason, turned: false }
  })
}
