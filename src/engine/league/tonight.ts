import type { Person, Roster } from './roster'
import type { Result, Summary } from './summary'

/** This long without a finished game ends an evening. */
const EVENING_GAP_MS = 6 * 60 * 60_000

/** Someone with a seat in a room, and who they are in the league if that is known. */
export interface Sitter extends Pick<Result, 'name' | 'bot'> {
  id: string
  person: Person | undefined
  /** In the game whose result is shown. */
  result?: Result
}

/**
 * The games of this evening that belong to a room: its own, and those that two of its people have played together
 * in another, as when the host has opened a new one. A game that a wrong clock has put in the future is none of them.
 */
export function tonightsGames(roster: Roster, room: string, sitters: readonly Sitter[], now: number): Summary[] {
  const sittersIn = ({ players }: Summary) =>
    new Set(players.flatMap((result) => (result.bot ? [] : (sitterBehind(result, roster, sitters) ?? []))))
  const belongs = (game: Summary): boolean => game.room === room || (game.witnessed && sittersIn(game).size > 1)
  const tonight: Summary[] = []
  let since = now
  for (const game of roster.endedBy(now + EVENING_GAP_MS)) {
    if (since - game.at > EVENING_GAP_MS) break
    if (!belongs(game)) continue
    tonight.push(game)
    since = Math.min(since, game.at)
  }
  return tonight
}

/** By seat. */
export function winsAt(roster: Roster, sitters: readonly Sitter[], games: readonly Summary[]): number[] {
  const winners = games.map(({ players }) => players.map((each) => each.won && sitterBehind(each, roster, sitters)))
  return sitters.map((sitter) => winners.filter((ofGame) => ofGame.includes(sitter)).length)
}

/** A result follows the seat that played it, whatever that is called now, and otherwise the person. */
function sitterBehind(result: Result, roster: Roster, sitters: readonly Sitter[]): Sitter | undefined {
  const sameSeat = sitters.find((sitter) => sitter.id === result.player || sitter.result === result)
  if (result.bot) return sameSeat?.bot ? sameSeat : sitters.find(({ bot, name }) => bot && name === result.name)
  const person = roster.personBehind(result)
  if (!person) return undefined
  return (
    sameSeat ??
    sitters.find((sitter) => sitter.person === person) ??
    sitters.find(({ id }) => roster.peopleAt(id).includes(person))
  )
}
