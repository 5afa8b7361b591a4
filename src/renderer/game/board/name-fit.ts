export const SMALLEST_TEXT = 12
export const LINE_HEIGHT = 1.05
/** At the smallest size a name may be set this much narrower, rather than be shortened. */
export const TIGHTEST_SQUEEZE = 0.78

/** Words up to this length are never broken, so that no real group's name is. */
const LONGEST_WHOLE_WORD = 14

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number

export interface FittedName {
  lines: string[]
  size: number
  squeeze: number
}

/** The least width at which the name takes at most two lines, or those that it is already broken into. */
export function twoLineWidth(name: string, measure: Measure): number {
  if (name.includes('\n')) return Math.max(...name.split('\n').map(measure))
  const words = name.split(' ')
  const widthIfBrokenAt = (index: number) =>
    Math.max(measure(words.slice(0, index).join(' ')), measure(words.slice(index).join(' ')))
  return Math.min(...words.map((_, index) => widthIfBrokenAt(index)))
}

/** The largest size at which the whole name fits the box, or null if not even the smallest does. */
export function fitName(
  name: string,
  box: { width: number; height: number },
  largest: number,
  measure: Measure,
): FittedName | null {
  function attempt(size: number, squeeze: number, breakWords: boolean): FittedName | null {
    const fits = (line: string) => measure(line) * size * squeeze <= box.width + 0.001
    const lines = name.includes('\n') ? name.split('\n') : wrap(name, fits, breakWords)
    if (!lines.every(fits) || lines.length * size * LINE_HEIGHT > box.height) return null
    return { lines, size, squeeze: Math.min(1, ...lines.map((line) => box.width / (measure(line) * size))) }
  }

  for (let size = Math.floor(largest); size >= SMALLEST_TEXT; size--) {
    const fitted = attempt(size, 1, false)
    if (fitted) return fitted
  }
  return attempt(SMALLEST_TEXT, TIGHTEST_SQUEEZE, false) ?? attempt(SMALLEST_TEXT, TIGHTEST_SQUEEZE, true)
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
