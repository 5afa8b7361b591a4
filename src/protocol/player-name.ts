import { LIMITS } from './limits'

/** Control characters, and the marks that would turn the direction of the text around a name. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu
const TOWERING_ACCENTS = /(\p{M}{4})\p{M}+/gu
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u
/** The longest emoji takes 15 code units. Joiners can string one character out further than any message allows. */
const LONGEST_CHARACTER = 16

export function cleanName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').replace(UNSAFE, '').replace(TOWERING_ACCENTS, '$1').trim()
}

/** Length is counted as people see it: a flag or a family emoji is one character. */
export function nameRefusal(name: string): 'nameEmpty' | 'nameTooLong' | null {
  if (!VISIBLE.test(name)) return 'nameEmpty'
  const characters =
    'Segmenter' in Intl ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment) : Array.from(name)
  const fits = characters.length <= LIMITS.nameLength && characters.every(({ length }) => length <= LONGEST_CHARACTER)
  return fits ? null : 'nameTooLong'
}
