import { expect, test } from 'vitest'
import boardProblems from '../../../src/engine/board/check/texts/da.json'
import desktop from '../../../src/main/desktop/texts/da.json'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { flatten } from './locale-checks'

const texts = Object.entries(flatten({ ...i18n.global.getLocaleMessage('da'), boardProblems, desktop }))

// What to write, what not to, and a text that has it wrong.
test.each([
  ['spilleplade, since a plade is a record', /\b(en|dine?|min|egen|flere) plader?\b/i, 'Dine plader'],
  ['what is left', /^Forlad$/, 'Forlad'],
  ['offline', /\ber væk\b|^Væk$/, 'Freja er væk'],
  ['Gentag for redo', /^Gendan$/, 'Gendan'],
  ['pantsat, since pant is paid on bottles', /\bpant\b/, 'Der er pant i sættet'],
  ['forsiden', /startskærm/i, 'Vælg på startskærmen'],
  ['photocard, as fans do', /fotokort/i, 'Dit fotokort'],
  ['revanche', /omkamp/i, 'Start en omkamp'],
  ['vær med', /\bdeltage?\b/i, 'Deltag'],
  ['»quotes« this way', /[“”]/, 'Tryk på “Gem”'],
  ['an accent in an imperative on -er', /\b(Redig|Import|Eksport|Annull|Opdat|Kopi|Invit)er\b/, 'Importer'],
])('the Danish says %s', (_, wrong, sample) => {
  expect(sample).toMatch(wrong)
  expect(texts.filter(([, text]) => wrong.test(text))).toEqual([])
})
