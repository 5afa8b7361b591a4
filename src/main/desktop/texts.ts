import english from './texts/en.json'

/** The words of the native menu and dialogs. The page has its own, which this process may not import. */
export type Texts = typeof english

const files = import.meta.glob<Texts>('./texts/*.json', { eager: true, import: 'default' })

/** The texts of the first of these languages that has any, such as `da-DK`, or else the English ones. */
export function textsFor(languages: readonly string[]): Texts {
  const candidates = languages.map((tag) => files[`./texts/${tag.toLowerCase().split('-')[0]}.json`])
  return candidates.find(Boolean) ?? english
}
