import { stringify } from 'csv-stringify/browser/esm/sync'
import type { Board } from '../board'
import { danishColour } from '../check/typed-colour'
import { groupsOf } from '../groups'
import { guardName } from '../spreadsheet-text'

/**
 * The groups as Danish Excel expects them: semicolons, CRLF and a byte order mark.
 * There is no `sep=` line, because Excel then ignores the mark and garbles æ, ø, å and Hangul.
 */
export function boardToCsv(board: Board, language: string): string {
  const danish = language === 'da'
  const header = danish ? ['Gruppe', 'Pris', 'Farve'] : ['Group', 'Price', 'Colour']
  const rows = groupsOf(board).map(({ group: { name, price, colour } }) => {
    return [guardName(name.trim()), price, danish ? danishColour(colour) : colour]
  })
  // A spreadsheet that splits at commas must not find a formula after one.
  return stringify([header, ...rows], { bom: true, delimiter: ';', record_delimiter: 'windows', quoted_match: /[,\t]/ })
}
