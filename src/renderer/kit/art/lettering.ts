// An emblem is an image, and an image cannot use the page's fonts. So it has capitals of its own.
import { lettersOf } from '../i18n/letters'

/** Each is a letter and its strokes. Two digits are a point, 0 to 4 across and 0 to 8 down. */
const ALPHABET = `AM08L03Q0020Q4043L48M05L45 BM04L24Q4446Q4828L08L00L20Q4042Q4424 CM42Q4020Q0002L06Q0828Q4846
  DM00L10Q4043L45Q4818L08Z EM40L00L08L48M04L34 FM40L00L08M04L34 GM42Q4020Q0002L06Q0828Q4846L45L25 HM00L08M40L48M04L44
  IM20L28M10L30M18L38 JM20L40L46Q4828Q0806 KM00L08M40L14L48 LM00L08L48 MM08L00L25L40L48 NM08L00L48L40
  OM20Q0002L06Q0828Q4846L42Q4020 PM08L00L20Q4042Q4525L05 QM20Q0002L06Q0828Q4846L42Q4020M26L49
  RM08L00L20Q4042Q4424L04M24L48 SM41Q3020Q0002Q0324Q4546Q4828Q1807 TM00L40M20L28 UM00L06Q0828Q4846L40 VM00L28L40
  WM00L08L24L48L40 XM00L48M40L08 YM00L24L40M24L28 ZM00L40L08L48 ÆM08L03Q0020L40M20L28L48M04L44
  ÅM08L05Q0222Q4245L48M06L46M20L20
  ØM20Q0002L06Q0828Q4846L42Q4020M40L08 0M20Q0002L06Q0828Q4846L42Q4020 1M12L30L38 2M02Q0020Q4042Q4408L48
  3M00L40L23Q4346Q4828Q0807 4M20L06L46M43L48 5M40L00L03L23Q4346Q4828L08 6M30Q0005Q0828Q4846Q4424L04 7M00L40L18
  8M24Q0302Q0020Q4042Q4324Q0506Q0828Q4846Q4524 9M18Q4843Q4020Q0002Q0424L44 -M14L34 _M08L48 ’M20L12 'M20L12 .M28L28
  (M30Q0438 )M10Q4418 !M20L25M28L28 +M04L44M22L26 &M48L12Q1020Q3032L06Q0828Q4844`
const STROKES = new Map(ALPHABET.split(/\s+/).map((entry) => [entry.charAt(0), entry.slice(1)]))

/** From one letter to the next, in the same units. */
const PITCH = 7
const WIDTH = 84
const MOST_ROWS = 3
const LONGEST_WORD = 12

/** A word that is too long for a row breaks in even parts. Hangul and its like are twice as wide as capitals. */
function partsOf(word: string): string[][] {
  const letters = lettersOf(word)
  const longest = /[\u2e80-\ud7a3]/.test(word) ? LONGEST_WORD / 2 : LONGEST_WORD
  const count = Math.min(MOST_ROWS, Math.ceil(letters.length / longest))
  const start = (part: number) => Math.ceil((part * letters.length) / count)
  return Array.from({ length: count }, (_, part) => letters.slice(start(part), start(part + 1)))
}

/** The whole name, in the shortest rows that hold it. */
function rowsOf(words: string[][], longest = 7): string[][] {
  const rows: string[][] = []
  for (const word of words) {
    const last = rows.at(-1)
    if (last && last.length + word.length < longest) last.push(' ', ...word)
    else rows.push([...word])
  }
  return rows.length > MOST_ROWS ? rowsOf(words, longest + 1) : rows
}

/** A row around the origin. Hangul, emoji and the like come from the system's fonts. */
function rowOf(letters: string[], height: number, ink: string, edge: string): string {
  if (letters.some((letter) => letter !== ' ' && !STROKES.has(letter))) {
    const size = Math.min(height * 1.4, WIDTH / letters.length)
    const text = Array.from(letters.join(''), (sign) => `&#${sign.codePointAt(0)};`).join('')
    return `<text y="${size * 0.36}" font-size="${size}" font-family="system-ui,sans-serif" font-weight="900"
      text-anchor="middle" fill="${ink}" stroke="${edge}" stroke-width="${size / 4}" paint-order="stroke">${text}</text>`
  }
  const unit = Math.min(height / 7, WIDTH / (letters.length * PITCH))
  const point = (place: number, [across, down]: string) =>
    `${(Number(across) - 2 + (place - (letters.length - 1) / 2) * PITCH) * unit},${((Number(down) - 4) * height) / 8} `
  const path = letters.map((letter, place) => STROKES.get(letter)?.replace(/\d\d/g, (digits) => point(place, digits)))
  const line = (colour: string, width: number, drop = 0) =>
    `<path d="${path.join('')}" fill="none" stroke="${colour}" stroke-width="${width}" transform="translate(0 ${drop})"/>`
  return line(edge, unit * 2 + 5, 2.5) + line(edge, unit * 2 + 5) + line(ink, unit * 2)
}

/** A name as SVG around the origin, in at most three rows. */
export function lettering(name: string, ink: string, edge: string): string {
  const words = name.toUpperCase().match(/[^\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu) ?? ['♪']
  const rows = rowsOf(words.flatMap(partsOf))
  const height = Math.min(24, 36 / rows.length, 8 + 70 / Math.max(...rows.map(({ length }) => length)))
  const top = (row: number) => (row - (rows.length - 1) / 2) * (height + 7)
  return rows.map((row, at) => `<g transform="translate(0 ${top(at)})">${rowOf(row, height, ink, edge)}</g>`).join('')
}
