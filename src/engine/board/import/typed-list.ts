import { readNumber } from '../check/typed-number'
import { GROUP_COUNT } from '../layout'
import { looksLikeTotal } from '../spreadsheet-text'
import { type Cell, filledCells, filledColumns, mostly, type TableRow } from './grid'

/** More cells than a header or a group has. */
const LIST_IN_A_LINE = 8
const MARKER =
  /^(?:[-*•·–] \[[ xX]?\] |\[[ xX]?\] |[-–—] ?(?=\S)|\* |\*(?!\*)|[•·▪◦☐☑✓✔🥇🥈🥉] ?|\d{1,3}(?:st|nd|rd|th)[.:]? (?:[-–] )?|#?\d{1,4}(?:[.):] | [-–] |[.)](?=[^\d\s])))/u
/** No name begins with a dash, so it needs no others like it to be a bullet. */
const DASH = /^[-–—] ?(?=\S)/
const LEAD_IN = /^(\p{L}[^:]*:) (.+)$/u
const LAST_TWO = /^(?:(.+?) )?(?:og|and) (?!the )(.+)$/
const BARE_NUMBER = /^#?(\d{1,4}) /
const NAME_AND_NUMBER = /^(.*?[^\s:=–—-])( ?[:=] ?| [-–—] | )((?:kr\.? ?)?\d[\d.,]*(?:,-)?(?: ?(?:pops?|kr\.?))?)$/i
const MARKS = [/[-–—]/, /:/, /=/, /\S/]
const LONGEST_LINE = 200
/** People pick prices in steps of this. */
const ROUND_PRICE = 5

/** A list as people type it in a chat or a note, made into the table that it stands for. Any other table stays. */
export function untangleList(rows: TableRow[]): TableRow[] {
  const listed = rows.flatMap((row) => (isListInALine(row, rows) ? oneCellEach(row) : [row]))
  const unmarked = filledColumns(listed).reduce(withoutMarkers, listed)
  return filledColumns(unmarked).length === 1 ? withNumbersApart(unmarked) : unmarked
}

/** `BTS, TWICE, IVE, …`, perhaps under a title. */
function isListInALine(row: TableRow, rows: TableRow[]): boolean {
  if (rows.length > 2 || filledCells(row).length < LIST_IN_A_LINE) return false
  const alone = rows.every((other) => other === row || filledCells(other).length === 1)
  return alone && !mostly(filledCells(row).slice(1, 4), (cell) => readNumber(cell) !== null)
}

function oneCellEach(row: TableRow): TableRow[] {
  return namesInSentence(filledCells(row)).map((cell) => ({ number: row.number, cells: [cell] }))
}

/** `Mine: BTS, IVE and EXO.` has a heading and three names. With enough names already, the last may be a duo's. */
export function namesInSentence(cells: Cell[]): Cell[] {
  if (cells.length < 2) return cells
  const [first = '', ...rest] = cells.map((cell) => String(cell).trim())
  const [, heading, name] = LEAD_IN.exec(first) ?? []
  const isLed = heading && name && readNumber(name) === null && !rest.some((cell) => LEAD_IN.test(cell))
  const names = isLed ? [heading, name, ...cells.slice(1)] : cells
  const [, before, last] = LAST_TWO.exec(rest.at(-1) ?? '') ?? []
  if (!last || (before && cells.length >= GROUP_COUNT)) return names
  return [...names.slice(0, -1), ...(before ? [before] : []), last.replace(/^([^.]+)\.$/, '$1')]
}

/** Bullets and running numbers. One name alone may begin like that, so most of the column must. */
function withoutMarkers(rows: TableRow[], column: number): TableRow[] {
  const texts = rows.map((row) => String(row.cells[column] ?? '')).filter((text) => text && !looksLikeTotal(text))
  const numbers = texts.flatMap((text) => BARE_NUMBER.exec(text)?.slice(1).map(Number) ?? [])
  const counting = numbers.every((number, at) => at === 0 || number === (numbers[at - 1] ?? 0) + 1)
  const marks = (marker: RegExp) => mostly(texts, (text) => marker.test(text) && readNumber(text) === null)
  const marker = texts.length > 1 ? [MARKER, ...(counting ? [BARE_NUMBER] : [])].find(marks) : undefined
  return rows.map((row) => {
    const cell = row.cells[column]
    if (typeof cell !== 'string' || looksLikeTotal(cell) || (!marker && readNumber(cell) !== null)) return row
    const bare = cell.replace(marker ?? DASH, '')
    const unmarked = marker && bare === cell && cell !== '' && filledCells(row).length === 1
    return {
      ...row,
      cells: row.cells.map((other, at) => (at === column ? bare : other)),
      ...(unmarked && { unmarked }),
    }
  })
}

/** `BTS 400` and `BTS - 400`. A list has few names like NCT 127, and `Team 1`, `Team 2` are not one name. */
function withNumbersApart(rows: TableRow[]): TableRow[] {
  const texts = rows.map((row) => String(row.cells.at(-1)))
  const splits = texts.map((text) => (text.length > LONGEST_LINE ? null : NAME_AND_NUMBER.exec(text)))
  // Among lines like `BTS - 400`, NCT 127 is a name that lacks its price.
  const usualMark = MARKS.find((mark) => mostly(splits, (split) => mark.test(split?.[2] ?? '')))
  const parts = splits.map((split) => {
    const [, name, mark = '', number = ''] = split ?? []
    return name !== undefined && (usualMark?.test(mark) ?? true) ? [name, number] : undefined
  })
  const names = new Set(parts.flatMap((found) => found?.[0] ?? []))
  if (rows.length < 3 || names.size <= rows.length * 0.75) return rows
  const prices = parts.flatMap((found) => readNumber(found?.[1]) ?? [])
  return rows.map((row, at) => {
    const cells = parts[at] ?? filledCells(row)
    const number = splits[at]?.[2] === ' ' ? readNumber(parts[at]?.[1]) : null
    if (number !== null && endsItsName(number, prices)) return { ...row, cells: filledCells(row) }
    return { ...row, cells, ...(number !== null && !looksLikePrice(number) && { mayBeAllName: true }) }
  })
}

/** After a mere space, an odd number among round prices is as likely part of the name. Only the top one is often 999. */
function endsItsName(number: number, prices: number[]): boolean {
  const odd = prices.filter((price) => price % ROUND_PRICE !== 0 && price < Math.max(...prices))
  return odd.includes(number) && odd.length <= Math.max(1, prices.length / 10)
}

/** Round, or just under. A year such as 2020 is neither. */
function looksLikePrice(number: number): boolean {
  const isYear = number > 1900 && number < 2100
  return isYear ? [number, number + 1].some((each) => each % 50 === 0) : number % ROUND_PRICE === 0 || number % 10 === 9
}
