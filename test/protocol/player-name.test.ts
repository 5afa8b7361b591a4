import { expect, test } from 'vitest'
import { cleanName, nameRefusal } from '../../src/protocol/player-name'

test.each([
  '<b>Søren</b>',
  '방탄소년단',
  '👨‍👩‍👧‍👦'.repeat(20),
  '👩🏻‍❤️‍💋‍👨🏿'.repeat(20),
  'ليلى',
  '=1+1',
  '❤️',
  '🇩🇰',
  '⠿',
  '{name} | @x',
])('%s is kept', (name) => {
  expect(cleanName(name)).toBe(name)
  expect(nameRefusal(name)).toBeNull()
})

test('direction marks, control characters and stray spaces are dropped', () => {
  expect(cleanName(' \u202eFre\u0000ja\u2066 \n Holm\u200f ')).toBe('Freja Holm')
})

test.each([
  '',
  '   ',
  '\u3164',
  '\u200b\u202e',
  '\u2800',
  '\u2800 \u3164',
  '\ufffc',
  '\ufff9',
  '\u{1d159}',
  '\ue000',
  '\u0301',
])('%j is no name', (typed) => {
  expect(nameRefusal(cleanName(typed))).toBe('nameEmpty')
})

test('the twenty-first character is one too many', () => {
  expect(nameRefusal('å'.repeat(21))).toBe('nameTooLong')
})
