import { createI18n } from 'vue-i18n'

interface Texts {
  [key: string]: string | Texts
}

const FILES = import.meta.glob<Texts>('../locales/*/*.json', { eager: true, import: 'default' })

/** `locales/da/table.json` holds the Danish keys that begin with `table.`. */
const messages: Record<string, Texts> = {}
for (const [path, texts] of Object.entries(FILES)) {
  const [, language = '', topic = ''] = /(\w+)\/(\w+)\.json$/.exec(path) ?? []
  messages[language] = { ...messages[language], [topic]: texts }
}

const SHOW_FILES = import.meta.glob<Texts>('../../../shows/*/screen/*.json', { eager: true, import: 'default' })

/** A show keeps its texts in its own folder. They begin with `shows.` and its name. */
for (const [path, texts] of Object.entries(SHOW_FILES)) {
  const [, show = '', language = ''] = /([\w-]+)\/screen\/(\w+)\.json$/.exec(path) ?? []
  const { shows } = messages[language] ?? {}
  messages[language] = { ...messages[language], shows: { ...(shows as Texts), [show]: texts } }
}

export const i18n = createI18n({ legacy: false, locale: 'en', fallbackLocale: 'en', messages })

export const { t, te, locale } = i18n.global

const formats = new Map<string, Intl.NumberFormat>()

/** A number in the player's language. It takes the place of vue-i18n's `n`, which makes a new format for each call. */
export function n(value: number, options?: Intl.NumberFormatOptions): string {
  const language = locale.value
  const key = options ? `${language} ${JSON.stringify(options)}` : language
  const format = formats.get(key) ?? new Intl.NumberFormat(language, options)
  formats.set(key, format)
  return format.format(value)
}
