import { LIMITS } from './limits'

/** Control characters, and the marks that would turn the direction of the text around a name. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu
const TOWERING_ACCENTS = /(\p{M}{4})\p{M}+/gu
const INK = /[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u
/** Letters and symbols that draw nothing: fillers, the empty Braille cell, and the blanks of music and hieroglyphs. */
const BLANK = /[\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}\u{13441}\u{13442}]/gu
/** The longest emoji takes 15 code units. Joiners can string one character out further than any message allows. */
const LONGEST_CHARACTER = 16

export function cleanName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').replace(UNSAFE, '').replace(TOWERING_ACCENTS, '$1').trim()
}

/** For a name that is being chosen. One that is already stored need only fit. */
export function nameRefusal(name: string): 'nameEmpty' | 'nameTooLong' | null {
  if (!INK.test(name.replace(BLANK, ''))) return 'nameEmpty'
  return nameFits(name) ? null : 'nameTooLong'
}

/** Length is counted as people see it: a flag or a family emoji is one character. */
export function nameFits(name: string): boolean {
  const characters =
    'Segmenter' in Intl ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment) : Array.from(name)
  return characters.length <= LIMITS.nameLength && characters.every(({ length }) => length <= LONGEST_CHARACTER)
}
