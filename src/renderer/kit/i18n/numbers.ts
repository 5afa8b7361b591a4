import { i18n } from './i18n'

const formats = new Map<string, Intl.NumberFormat>()

/** A number in the player's language. It takes the place of vue-i18n's `n`, which makes a new format for each call. */
export function n(value: number, options?: Intl.NumberFormatOptions): string {
  const language = i18n.global.locale.value
  const key = options ? `${language} ${JSON.stringify(options)}` : language
  const format = formats.get(key) ?? new Intl.NumberFormat(language, options)
  formats.set(key, format)
  return format.format(value)
}
