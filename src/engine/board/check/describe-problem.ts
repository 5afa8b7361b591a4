import type { Problem, ProblemTexts } from './problem'

const QUOTED_LENGTH = 60
const LISTED_PROBLEMS = 10

export interface Wording {
  texts: ProblemTexts
  /** The language in which numbers are written. */
  locale: string
}

/** The cause alone, to stand beside its field. */
export function describeCause({ cause, values, path = [] }: Problem, wording: Wording): string {
  const fields: Record<string, string | undefined> = wording.texts.field
  const field = path.map((key) => fields[key]).find(Boolean) ?? ''
  return fill(wording.texts.cause[cause], { field, ...values }, wording)
}

/** One line a problem, each with its place, and no more than can be taken in. */
export function describeProblems(problems: readonly Problem[], wording: Wording): string[] {
  const lines = problems.slice(0, LISTED_PROBLEMS).map((problem) => {
    const place = describePlace(problem, wording)
    return (place && `${place}: `) + describeCause(problem, wording)
  })
  const count = problems.length - lines.length
  return count > 0 ? [...lines, fill(wording.texts.more, { count }, wording)] : lines
}

function describePlace({ row, line, path = [] }: Problem, wording: Wording): string {
  const { place } = wording.texts
  if (row !== undefined) return fill(place.row, { row: String(row) }, wording)
  const [list, index] = path
  const parts = line === undefined ? [] : [fill(place.line, { line: String(line) }, wording)]
  if (typeof index === 'number') {
    const text = list === 'chance' || list === 'luck' ? place[list] : place.tile
    parts.push(fill(text, { tile: index, card: index + 1 }, wording))
  }
  return parts.join(' · ')
}

function fill(text: string, values: Record<string, string | number>, { locale }: Wording): string {
  return text.replace(/\{(\w+)\}/g, (_placeholder, key: string) => {
    const value = values[key] ?? ''
    if (typeof value === 'number') return value.toLocaleString(locale)
    // What is quoted comes from a file, and may be long or hold a terminal's control codes.
    const start = value.slice(0, QUOTED_LENGTH).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ')
    return value.length > QUOTED_LENGTH ? `${start}…` : start
  })
}
