export const SMALLEST_TEXT = 12
export const LINE_HEIGHT = 1.05

/** Words up to this length are never broken, so that no real group's name is. */
const LONGEST_WHOLE_WORD = 14

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number

export interface FittedName {
  lines: string[]
  size: number
}

export function widestWord(name: string, measure: Measure): number {
  return Math.max(...name.split(' ').map(measure))
}

/** The largest size at which the whole name fits the box, or null if not even the smallest does. */
export function fitName(
  name: string,
  box: { width: number; height: number },
  largest: number,
  measure: Measure,
): FittedName | null {
  for (const breakWords of [false, true]) {
    for (let size = Math.floor(largest); size >= SMALLEST_TEXT; size--) {
      const fits = (line: string) => measure(line) * size <= box.width
      const lines = wrap(name, fits, breakWords)
      if (lines.every(fits) && lines.length * size * LINE_HEIGHT <= box.height) return { lines, size }
    }
  }
  return null
}

function wrap(name: string, fits: (line: string) => boolean, breakWords: boolean): string[] {
  const lines: string[] = []
  for (const word of name.split(' ')) {
    const letters = word.match(/\P{M}\p{M}*/gu) ?? []
    const pieces = breakWords && letters.length > LONGEST_WHOLE_WORD ? letters : [word]
    pieces.forEach((piece, index) => {
      const longer = `${lines.at(-1)}${index === 0 ? ' ' : ''}${piece}`
      if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer
      else lines.push(piece)
    })
  }
  return lines
}
