import type { CardLanguage } from '../../../engine/board/board'

/** Each language by its own name. Its texts are in the folder of that code under `locales`. */
export const LANGUAGE_NAMES = { da: 'Dansk', en: 'English' } as const

export type Language = keyof typeof LANGUAGE_NAMES

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[]

export function preferredLanguage(systemLanguages: readonly string[]): Language {
  const codes = systemLanguages.map((tag) => tag.toLowerCase().split('-')[0])
  return (codes.find((code) => LANGUAGES.includes(code as Language)) as Language | undefined) ?? 'en'
}

/** Boards have their cards in Danish and English, whatever other languages the screens speak. */
export const cardLanguageFor = (language: string): CardLanguage => (language === 'da' ? 'da' : 'en')
