import { describe, expect, test } from 'vitest'
import { REACTIONS, TOKENS } from '../../../src/protocol/room-view'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { LANGUAGES } from '../../../src/renderer/kit/i18n/languages'
import { SHOWS } from '../../../src/shows/catalogue'
import { brokenMessages, differingPlaceholders, flatten, missingKeys, unknownKeys } from './locale-checks'

const textsOf = (language) => flatten(i18n.global.getLocaleMessage(language))
const everyText = Object.assign({}, ...LANGUAGES.map(textsOf))
const sources = import.meta.glob('../../../src/{renderer,shows/*/screen}/**/*.{ts,vue}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

describe.each(LANGUAGES)('the texts in %s', (language) => {
  test('have every key that another language has', () => {
    expect(missingKeys(textsOf(language), everyText)).toEqual([])
  })

  test('have the same placeholders as the other languages', () => {
    expect(differingPlaceholders(textsOf(language), everyText)).toEqual([])
  })

  test('all compile', () => {
    expect(brokenMessages(textsOf(language))).toEqual([])
  })

  test('name every token and reaction, and explain every show', () => {
    const keys = [
      ...TOKENS.map((name) => `common.tokens.${name}`),
      ...REACTIONS.map((name) => `common.reactions.${name}`),
      ...SHOWS.flatMap(({ name }) => ['title', 'line', 'keys'].map((key) => `shows.${name}.${key}`)),
    ]
    expect(Object.keys(textsOf(language))).toEqual(expect.arrayContaining(keys))
  })
})

test('every key that the source names exists', () => {
  const unknown = Object.entries(sources).flatMap(([path, source]) =>
    unknownKeys(source, everyText).map((key) => `${key} in ${path}`),
  )
  expect(Object.keys(sources)).toContain('../../../src/renderer/App.vue')
  expect(Object.keys(sources)).toContain(`../../../src/shows/${SHOWS[0].name}/screen/Player.vue`)
  expect(unknown).toEqual([])
})

describe('the checks themselves catch', () => {
  const texts = flatten({ table: { roll: 'Roll', rent: { paid: '{name} pays {pops}' } } })

  test('a missing or empty text', () => {
    expect(missingKeys({ 'table.roll': ' ' }, texts)).toEqual(['table.roll', 'table.rent.paid'])
  })

  test('a translated placeholder, but not a new word order', () => {
    expect(differingPlaceholders({ 'table.rent.paid': '{navn} betaler {pops}' }, texts)).toEqual(['table.rent.paid'])
    expect(differingPlaceholders({ 'table.rent.paid': '{pops} fra {name}' }, texts)).toEqual([])
  })

  test('an open brace and a bare at sign', () => {
    expect(brokenMessages({ open: 'Hi {name', at: 'a@b c', fine: 'Hi {name}' })).toEqual(['open', 'at'])
  })

  test.each([
    ["t('tabel.roll')", ['tabel.roll']],
    ["t(mine ? 'table.roll' : 'table.wait')", ['table.wait']],
    ["t('table.rent')", ['table.rent']],
    ['<I18nT keypath="table.gone">', ['table.gone']],
    ['t(`table.tax.${kind}`)', ['table.tax.${kind}']],
    ["t(`table.rent.${kind}`); emit('close'); save('table.csv')", []],
  ])('the unknown keys in %s', (source, unknown) => {
    expect(unknownKeys(source, texts)).toEqual(unknown)
  })
})
