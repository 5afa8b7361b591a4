import { shortNames } from '../board/short-names'

const MOST_LETTERS = 11

/** What the players are called where a phone's stage has one line for it. */
export function callNames(players: readonly { name: string }[]): string[] {
  return shortNames(
    players.map(({ name }) => name),
    (text) => text.length <= MOST_LETTERS,
  )
}
