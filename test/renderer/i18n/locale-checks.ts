import { createI18n } from 'vue-i18n'

/** `{ a: { b: 'x' } }` becomes `{ 'a.b': 'x' }`. */
export function flatten(texts, prefix = '') {
  const entries = Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text]] : Object.entries(flatten(text, `${prefix}${key}.`)),
  )
  return Object.fromEntries(entries)
}

export function missingKeys(texts, reference) {
  return Object.keys(reference).filter((key) => !texts[key]?.trim())
}

function placeholders(text) {
  return [...new Set([...text.matchAll(/\{\s*(\w+)\s*\}/g)].map(([, name]) => name))].sort().join()
}

export function differingPlaceholders(texts, reference) {
  return Object.keys(reference).filter(
    (key) => key in texts && placeholders(texts[key]) !== placeholders(reference[key]),
  )
}

export function brokenMessages(texts) {
  return Object.keys(texts).filter((key) => {
    try {
      createI18n({ legacy: false, locale: 'en', messages: { en: { text: texts[key] } } }).global.t('text')
      return false
    } catch {
      return true
    }
  })
}

/** Finds whatever is handed straight to vue-i18n, and any other string that begins like a key. */
export function unknownKeys(source, texts) {
  const keys = Object.keys(texts)
  const topics = [...new Set(keys.map((key) => key.split('.')[0]))].join('|')
  const finders = [
    /(?<![\w])t\(\s*'([^']+)'\s*[,)]/g,
    /\skeypath="([^"]+)"/g,
    new RegExp(`'((?:${topics})(?:\\.[\\w-]+)+)(?<!\\.json|\\.csv)'`, 'g'),
    new RegExp(`\`((?:${topics})\\.[^\`]+)\``, 'g'),
  ]
  // `optionsOf` is given the path that its keys begin with.
  const spelled = source.replace(/(optionsOf\(.*, )'([\w.]+)'\)/g, '$1`$2.${value}`)')
  const used = new Set(finders.flatMap((finder) => [...spelled.matchAll(finder)].map(([, key]) => key)))
  return [...used].filter((key) => {
    // A part that is worked out at run time may be anything.
    const fixedParts = key.split(/\$\{[^}]*\}/).map((part) => part.replace(/\W/g, '\\$&'))
    const pattern = new RegExp(`^${fixedParts.join('.*')}$`)
    return !keys.some((known) => pattern.test(known))
  })
}
