import { shippedBoards } from '../../../engine/board/shipped-boards'
import { albumOf, dealtCard } from '../../../engine/league/album'
import { careerOf } from '../../../engine/league/career'
import type { Person, Roster } from '../../../engine/league/roster'
import { lineUpOf } from '../../../engine/league/summarise'
import type { LineUp, Summary } from '../../../engine/league/summary'
import { tonightsGames, winsOfBot, winsOfPerson } from '../../../engine/league/tonight'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { Famed, SeatedFan } from '../../../protocol/league-view'
import { type Identity, TOKENS } from '../../../protocol/room-view'
import type { Steps } from '../storage/slices'

interface Table {
  room: string
  players: readonly Identity[]
  /** The game whose result is shown. */
  game: string | null
  turned: ReadonlySet<string>
}

/** All that a room learns of the league. Nothing in it is about anyone who has no seat there. */
export function leagueAt({ room, players, game, turned }: Table, roster: Roster, now: number): HostMessageOf<'league'> {
  const people = players.filter(({ bot }) => !bot)
  const known = roster.atTable(people.map(({ name }) => name))
  const present = known.filter((person) => person !== undefined)
  const shown = roster.games.findLast(({ id }) => id === game)
  const evening = tonightsGames(roster, room, present, now)
  // Tonight's score has no place on the finale of a game from another day.
  const tonight = !shown || evening.has(shown) ? evening : new Set<Summary>()
  const fans = players.map((player): SeatedFan => {
    const person = known[people.indexOf(player)]
    const stranger = { player: player.id, winsTonight: 0, card: null, album: [] }
    if (player.bot) return { ...stranger, winsTonight: winsOfBot(player.name, tonight) }
    if (!person) return stranger
    const { appearances } = person
    const latest = appearances.findLast((each) => each.game.id === game)
    const card = latest ? { ...dealtCard(latest, appearances), turned: turned.has(player.id) } : null
    return { player: player.id, winsTonight: winsOfPerson(person, tonight), card, album: albumOf(appearances) }
  })
  const endedAt = shown?.at ?? null
  return { type: 'league', room, game, endedAt, gamesTonight: tonight.size, fans, boards: boardsIn(gamesOf(present)) }
}

export function* hallOf({ people }: Roster): Steps<Pick<HostMessageOf<'hall'>, 'games' | 'people' | 'boards'>> {
  const famed: Famed[] = []
  for (const person of people) {
    famed.push(famedOf(person))
    yield
  }
  const games = gamesOf(people)
  return { games: games.length, people: famed.sort(byFame), boards: boardsIn(games) }
}

function famedOf({ name, appearances }: Person): Famed {
  const token = TOKENS.find((known) => known === appearances.at(-1)?.result.token) ?? 'star'
  return { name, token, ...careerOf(appearances), album: albumOf(appearances) }
}

function byFame(a: Famed, b: Famed): number {
  return b.wins - a.wins || (a.wins > 0 ? a.games - b.games : b.games - a.games) || a.name.localeCompare(b.name)
}

/** The oldest first. */
function gamesOf(people: readonly Person[]): Summary[] {
  const games = new Set<Summary>()
  for (const { appearances } of people) for (const { game } of appearances) games.add(game)
  return [...games].sort((a, b) => a.at - b.at)
}

/** The shipped boards, and each other as it was last played. */
function boardsIn(games: readonly Summary[]): LineUp[] {
  const lineUps = [...shippedBoards().map(lineUpOf), ...games.map(({ board }) => board)]
  return [...new Map(lineUps.map((board) => [board.id, board])).values()]
}
