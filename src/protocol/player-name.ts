import { LIMITS } from './limits'

/** Control characters, and the marks that would turn the direction of the text around a name. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu
const TOWERING_ACCENTS = /(\p{M}{4})\p{M}+/gu
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u

export function cleanName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').replace(UNSAFE, '').replace(TOWERING_ACCENTS, '$1').trim()
}

/** Length is counted as people see it: a flag or a family emoji is one character. */
export function nameRefusal(name: string): 'nameEmpty' | 'nameTooLong' | null {
  if (!VISIBLE.test(name)) return 'nameEmpty'
  const characters = 'Segmenter' in Intl ? [...new Intl.Segmenter().segment(name)] : Array.from(name)
  return characters.length > LIMITS.nameLength ? 'nameTooLong' : null
}
