import { nameKey } from '../../../../engine/league/name-key'

const EXTENSIONS = /(\.(jpe?g|jfif|png|webp|avif|gif|hei[cf]))+$/i
const COPY_MARKS = /(\s*\(\d+\)|\s[-–\s]*(copy|kopi))+\s*$/i
/** Letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = { æ: 'ae', ø: 'o', đ: 'd', ł: 'l' }

function lettersOf(name: string): string {
  const letters =
    nameKey(name)
      .normalize('NFKD')
      .match(/[\p{L}\p{N}]/gu) ?? []
  return letters.map((letter) => PLAIN[letter] ?? letter).join('')
}

/** The one group that a file is named after. The closest spelling counts first, and a tie is left to the owner. */
export function groupForFile(fileName: string, groups: readonly string[]): string | undefined {
  const stem = fileName.replace(EXTENSIONS, '')
  for (const spell of [nameKey, lettersOf]) {
    for (const name of [stem, stem.replace(COPY_MARKS, '')].map(spell)) {
      const found = groups.filter((group) => name !== '' && spell(group) === name)
      if (found.length > 0) return found.length === 1 ? found[0] : undefined
    }
  }
  return groupAmong(stem.split(/[^\p{L}\p{M}\p{N}]+/u).map(lettersOf), groups)
}

/** As in "nct 127 on tour 2", where NCT is only a part of the name. */
function groupAmong(words: string[], groups: readonly string[]): string | undefined {
  const isSpelled = (letters: string) => new RegExp(` ${[...letters].join(' ?')} `).test(` ${words.join(' ')} `)
  const named = groups.filter((group) => lettersOf(group) !== '' && isSpelled(lettersOf(group)))
  const whole = named.filter((group) => named.every((other) => lettersOf(group).includes(lettersOf(other))))
  return whole.length === 1 ? whole[0] : undefined
}
