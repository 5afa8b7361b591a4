import { tidyText } from './typed-text'

const LONGEST_NUMBER = 40
const UNIT = String.raw`(?:pops?|kr\.?|kroner|dkk|[$€£₩])`
const UNITS = new RegExp(String.raw`^${UNIT} ?|(?:[.,]-+)?(?: ?${UNIT})?$`, 'gi')
const PLAIN = /^(\d+)(?:[.,](\d*))?(e[+-]?\d+)?$/i
/** Three digits after a mark are thousands, since pops have no fractions. Decimals then take the other mark. */
const GROUPED = /^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/

/** Reads `1.200`, `1,200`, `1 200`, `60,00`, `60,-` and `60 pops`. Null if it is no number. */
export function readNumber(value: unknown): number | null {
  if (typeof value === 'number') return Number.isFinite(value) ? value : null
  if (typeof value !== 'string') return null
  const text = tidyText(value)
    .replace(/[０-９，．]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
  if (text.length > LONGEST_NUMBER) return null
  const [, sign = '', unsigned = ''] = /^([+-]?) ?(.*)$/.exec(text.replace(UNITS, '')) ?? []
  const size = readUnsigned(unsigned.replace(UNITS, ''))
  return size !== null && sign === '-' ? -size : size
}

function readUnsigned(text: string): number | null {
  const grouped = GROUPED.exec(text)
  if (grouped) return Number(`${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? 0}`)
  const plain = PLAIN.exec(text)
  return plain && Number(`${plain[1]}.${plain[2] ?? 0}${plain[3] ?? ''}`)
}
