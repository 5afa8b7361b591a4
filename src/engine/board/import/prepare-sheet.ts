import { Unreadable } from '../check/problem'
import { IMPORT_LIMITS, TABLE_TOO_LARGE } from './limits'

const BUILT_IN_PERCENT_FORMATS = ['9', '10']
const EMPTY_CELL = /<(?:\w+:)?c\s[^<>]*\/>/g
const EMPTY_ROW = /<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g
const ADDRESS = /<(?:\w+:)?(?:c|row)(?=\s)[^<>]*?\sr\s*=\s*["']([^"'<>]*)/g
const NUMBER_CELL = /(<(?:\w+:)?c\s[^<>]*>)(\s*<(?:\w+:)?v>[-\d.eE+]+)(?=<)/g

const attribute = (tag: string, name: string) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1]
const tags = (xml: string, name: string) => xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? []

/** The numbers of the cell styles that show a per cent sign. */
export function percentStyles(stylesXml: string): Set<string> {
  const custom = tags(stylesXml, 'numFmt').filter((tag) => attribute(tag, 'formatCode')?.endsWith('%'))
  const formats = new Set([...BUILT_IN_PERCENT_FORMATS, ...custom.map((tag) => attribute(tag, 'numFmtId'))])
  const styles = tags(stylesXml.split('cellXfs')[1] ?? '', 'xf')
  return new Set(styles.flatMap((tag, style) => (formats.has(attribute(tag, 'numFmtId')) ? [String(style)] : [])))
}

/**
 * Makes up for two things that the workbook library leaves undone. It builds every row and column up to the
 * farthest cell, so that must be near. And it drops number formats, so the group 100% would arrive as 1.
 */
export function prepareSheet(xml: string, percent: Set<string>): string {
  const filled = xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '')
  for (const [, address = ''] of filled.matchAll(ADDRESS)) {
    const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address) ?? []
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    if (!(Number(row) <= IMPORT_LIMITS.rows && column <= IMPORT_LIMITS.columns)) throw new Unreadable(TABLE_TOO_LARGE)
  }
  return filled.replace(NUMBER_CELL, (cell, tag: string) => {
    const isNumber = (attribute(tag, 't') ?? 'n') === 'n'
    return isNumber && percent.has(attribute(tag, 's') ?? '') ? `${cell}%` : cell
  })
}
