import { expect, test } from 'vitest'
import { REFUSALS } from '../../../src/protocol/refusals'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { LANGUAGES } from '../../../src/renderer/kit/i18n/languages'

test.each(LANGUAGES)('every refusal has words of its own in %s', (language) => {
  const { refusals } = i18n.global.getLocaleMessage(language)
  expect(Object.keys(refusals).sort()).toEqual([...REFUSALS, 'offline'].sort())
  expect(new Set(Object.values(refusals)).size).toBe(REFUSALS.length + 1)
})
