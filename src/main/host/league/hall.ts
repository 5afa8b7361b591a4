import { collectionOf } from '../../../engine/league/album'
import { totalsOf } from '../../../engine/league/totals'
import type { Person, Roster } from '../../../engine/league/roster'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { Famed } from '../../../protocol/league-view'
import type { Steps } from '../storage/slices'
import { boardsOf, knownToken } from './room-league'

type Hall = Pick<HostMessageOf<'hall'>, 'games' | 'people' | 'boards' | 'changes'>

export function* hallOf({ people, changes }: Roster): Steps<Hall> {
  const famed: Famed[] = []
  const games = new Set<string>()
  for (const person of people) {
    famed.push(famedOf(person))
    for (const { game } of person.appearances) games.add(game.id)
    yield
  }
  return { games: games.size, people: famed.sort(byFame), boards: boardsOf(people), changes: [...changes].reverse() }
}

function famedOf(person: Person): Famed {
  const { name, appearances } = person
  const token = knownToken(appearances.at(-1)?.result.token)
  return { name, token, ...totalsOf(appearances), album: collectionOf(person).album }
}

function byFame(a: Famed, b: Famed): number {
  return b.wins - a.wins || (a.wins > 0 ? a.games - b.games : b.games - a.games) || a.name.localeCompare(b.name)
}
