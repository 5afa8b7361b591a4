import { lettersOf } from '../../kit/i18n/letters'

/** What fans write when there is no room, the longest first. */
const FAN_NAMES = new Map(
  Object.entries({
    'allday project': ['ADP'],
    babymonster: ['BABY\nMONSTER', 'BABY\nMON', 'BM'],
    bigbang: ['BIG\nBANG'],
    blackpink: ['BLACK\nPINK', 'BP'],
    boynextdoor: ['BOYNEXT\nDOOR', 'BOY\nNEXT\nDOOR', 'BND'],
    dreamcatcher: ['Dream\ncatcher', 'DC'],
    enhypen: ['ENHY\nPEN', 'ENHA'],
    fromis_9: ['fromis'],
    'girls’ generation': ['Girls’ Gen.', 'SNSD'],
    hearts2hearts: ['Hearts2\nHearts', 'H2H'],
    'kiss of life': ['KIOF'],
    'le sserafim': ['LE SSE\nRAFIM', 'LSF'],
    mamamoo: ['MAMA\nMOO', 'MMM'],
    'monsta x': ['MX'],
    'nct dream': ['DREAM', 'NCT D'],
    'nct wish': ['WISH'],
    newjeans: ['New\nJeans', 'NJ'],
    'oh my girl': ['OMG'],
    p1harmony: ['P1H'],
    'red velvet': ['Red Vel.', 'RV'],
    seventeen: ['SEVEN\nTEEN', 'SVT'],
    'stray kids': ['SKZ'],
    'super junior': ['SuJu'],
    'the boyz': ['TBZ'],
    zerobaseone: ['ZERO\nBASE\nONE', 'ZB1'],
  }),
)

const BETWEEN_WORDS = /[\s-]/
/** After a space, before a syllable of Latin letters, or between two Korean ones. */
const BREAKS = / |(?=[b-df-hj-np-tv-z][aeiouyæøå]|[가-힣])/giu

/** Ever shorter ways to write a group's name, where a line feed is a line break. */
export function* groupForms(name: string, rivals: readonly string[]): Generator<string> {
  yield name
  const isFree = (form: string) => rivals.every((rival) => sameLook(rival) !== sameLook(form))
  yield* FAN_NAMES.get(name.toLowerCase())?.filter(isFree) ?? []
  yield* onTwoLines(name)
  for (const clipping of clippings(name, rivals)) {
    yield clipping
    yield* onTwoLines(clipping)
  }
}

/** Each person's name as far as it fits: whole, the first name, or cut. No two are alike. */
export function shortNames(names: readonly string[], fits: (text: string) => boolean): string[] {
  const taken = new Set<string>()
  return names.map((name, index) => {
    const rivals = names.filter((other) => other !== name)
    const firsts = [' ', BETWEEN_WORDS].flatMap((gap) => name.split(gap, 1))
    const forms = [
      name,
      ...firsts.filter((first) => lettersOf(first).length > Math.max(1, sharedLetters(name, rivals))),
    ]
    const isGood = (form: string) => fits(form) && !taken.has(sameLook(form))
    const short = forms.find(isGood) ?? [...clippings(name, rivals)].find(isGood) ?? numbered(name, index + 1)
    taken.add(sameLook(short))
    return short
  })
}

/** The last resort, for names that differ in nothing that fits. */
export function numbered(name: string, number: number): string {
  return `${lettersOf(name)[0] ?? ''}${number}`
}

/** Forms that a glance would take for each other come out the same. */
export function sameLook(form: string): string {
  return form.toLowerCase().replace(/[\s.]/g, '')
}

/** A cut keeps the first letter that no rival has, and if that comes late, it leaves out what goes before. */
function* clippings(name: string, rivals: readonly string[]): Generator<string> {
  const letters = lettersOf(name)
  const shared = sharedLetters(name, rivals)
  function* cuts(lead: string, from: number): Generator<string> {
    for (let end = letters.length - 1; end > shared; end--) {
      if (!BETWEEN_WORDS.test(letters[end - 1] ?? '')) yield `${lead}${letters.slice(from, end).join('')}.`
    }
  }
  yield* cuts('', 0)
  const word = letters.slice(0, shared + 1).findLastIndex((letter) => BETWEEN_WORDS.test(letter)) + 1
  for (const from of new Set([word, Math.min(shared, letters.length - 1)])) {
    if (from < 2) continue
    yield `${letters[0]}.${letters.slice(from).join('')}`
    yield* cuts(`${letters[0]}.`, from)
  }
}

function sharedLetters(name: string, rivals: readonly string[]): number {
  const lower = name.toLowerCase()
  const shared = rivals.map((rival) => {
    const other = rival.toLowerCase()
    let length = 0
    while (length < lower.length && lower[length] === other[length]) length++
    return length
  })
  return lettersOf(lower.slice(0, Math.max(0, ...shared))).length
}

/** Broken as near the middle as it can be. */
function onTwoLines(text: string): string[] {
  const places = [...text.matchAll(BREAKS)].map(({ index }) => index).filter((at) => at > 1 && at < text.length - 1)
  const offCentre = (at: number) => Math.abs(at - text.replace(/\.$/, '').length / 2)
  const [at] = places.sort((one, other) => offCentre(one) - offCentre(other))
  return at ? [`${text.slice(0, at).trimEnd()}\n${text.slice(at).trimStart()}`] : []
}
