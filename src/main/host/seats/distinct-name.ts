import { nameKey } from '../../../engine/league/name-key'
import { nameFits } from '../../../protocol/player-name'

/** A second Freja becomes "Freja 2", so that every request, the log and the league can tell the two apart. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(nameKey))
  let candidate = name
  for (let number = 2; taken.has(nameKey(candidate)); number++) candidate = numbered(name, number)
  return candidate
}

/** Whether `distinctName` could have made `given` of the name that was typed. */
export function isFormOf(typed: string, given: string): boolean {
  return given === typed || given === numbered(typed, Number(given.at(-1)))
}

/** The number takes the place of the last letters in a name that would grow too long. */
function numbered(name: string, number: number): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
  const spell = (): string => `${characters.join('').trimEnd()} ${number}`
  while (characters.length > 0 && !nameFits(spell())) characters.pop()
  return spell()
}
