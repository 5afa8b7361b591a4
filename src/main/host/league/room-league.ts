// All that a room learns of the league. Any guest can ask for it, so nothing here goes through the league's games.
import { shippedBoards } from '../../../engine/board/shipped-boards'
import { collectionOf, dealtCards } from '../../../engine/league/album'
import type { Person, Roster } from '../../../engine/league/roster'
import { lineUpOf } from '../../../engine/league/summarise'
import type { LineUp, Summary } from '../../../engine/league/summary'
import { type Sitter, tonightsGames, winsAt } from '../../../engine/league/tonight'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { SeatedFan } from '../../../protocol/league-view'
import { type Identity, type Token, TOKENS } from '../../../protocol/room-view'

interface Table {
  room: string
  players: readonly Identity[]
  isLobby: boolean
  /** The game whose result is shown. */
  shown: Summary | undefined
}

let shippedLineUps: LineUp[] | undefined

export function leagueAt(table: Table, roster: Roster, now: number): HostMessageOf<'league'> {
  const { room, shown } = table
  const sitters = sittersAt(table, roster)
  const evening = tonightsGames(roster, room, sitters, now)
  // Tonight's score has no place on the finale of a game from another day.
  const tonight = !shown || evening.includes(shown) ? evening : []
  const wins = winsAt(roster, sitters, tonight)
  const fans = sitters.map(({ id, person, result }, seat): SeatedFan => {
    const dealt = person && shown && result && dealtCards(person, { game: shown, result })
    const card = dealt ? { ...dealt.card, turned: result.turned } : null
    const extraCards = dealt?.extraCards.map((extra, index) => ({ ...extra, ...result?.extraCards[index] })) ?? []
    const album = person ? collectionOf(person).album : []
    return { player: id, winsTonight: wins[seat] ?? 0, card, extraCards, album }
  })
  return {
    type: 'league',
    room,
    game: shown?.id ?? null,
    endedAt: shown?.at ?? null,
    gamesTonight: tonight.length,
    fans,
    bestGuessers: shown?.bestGuessers.map((guesser) => ({ ...guesser, token: knownToken(guesser.token) })) ?? [],
    boards: boardsOf(sitters.flatMap(({ person }) => person ?? [])),
  }
}

/** The shipped boards, and each other as these people last played it. */
export function boardsOf(people: readonly Person[]): LineUp[] {
  const games = people.flatMap((person) => collectionOf(person).lastOnEachBoard).sort((a, b) => a.order - b.order)
  const lineUps = [...(shippedLineUps ??= shippedBoards().map(lineUpOf)), ...games.map(({ board }) => board)]
  return [...new Map(lineUps.map((board) => [board.id, board])).values()]
}

export function knownToken(stored: string | undefined): Token {
  return TOKENS.find((token) => token === stored) ?? 'star'
}

/** Anyone can type a name, so in the lobby it counts only for a seat that has played a game under it. */
function sittersAt({ players, isLobby, shown }: Table, roster: Roster): Sitter[] {
  const people = players.filter(({ bot }) => !bot)
  const named = roster.atTable(people.map(({ name }) => name))
  return players.map((player, seat) => {
    const result = shown?.players[seat]
    const isAdmitted = !isLobby || roster.hasPlayedAs(player)
    const person = result ? roster.personBehind(result) : named[people.indexOf(player)]
    return { ...player, person: isAdmitted ? person : undefined, result }
  })
}
