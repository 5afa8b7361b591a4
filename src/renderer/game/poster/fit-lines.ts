import { lettersOf } from '../../kit/i18n/letters'

export interface Room {
  width: number
  /** The size of the letters, and the least that they may shrink to before the text takes two lines. */
  size: number
  least: number
}

/** One line, as large as fits, or else the two most even ones. `measure` gives a text's width at size 1. */
export function fitLines(
  text: string,
  room: Room,
  measure: (text: string) => number,
): { lines: string[]; size: number } {
  const widest = (lines: string[]): number => Math.max(...lines.map(measure))
  const sizeFor = (lines: string[]): number => Math.min(room.size, room.width / widest(lines))
  if (sizeFor([text]) >= room.least) return { lines: [text], size: sizeFor([text]) }
  const best = (pieces: string[]): string[] =>
    pieces
      .map((_, cut) => [pieces.slice(0, cut), pieces.slice(cut)].map((part) => part.join('').trim()).filter(Boolean))
      .reduce((found, lines) => (widest(lines) < widest(found) ? lines : found), [text])
  const byWords = best(text.match(/[^ -]*[ -]?/gu) ?? [])
  const lines = sizeFor(byWords) >= room.least * 0.7 ? byWords : best(lettersOf(text))
  return { lines, size: Math.min(room.least, sizeFor(lines)) }
}
