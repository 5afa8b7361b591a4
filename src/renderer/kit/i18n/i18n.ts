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

export const i18n = createI18n({ legacy: false, locale: 'en', fallbackLocale: 'en', messages })
