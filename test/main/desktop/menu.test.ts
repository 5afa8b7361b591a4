import { expect, test } from 'vitest'
import { menuTemplate } from '../../../src/main/desktop/menu-template'
import { textsFor } from '../../../src/main/desktop/texts'
import { LANGUAGES } from '../../../src/renderer/kit/i18n/languages'

const english = textsFor(['en'])
const items = (state, handlers = {}) =>
  menuTemplate({ texts: english, inGame: false, mac: false, ...state }, handlers).flatMap((menu) => menu.submenu)

test.each(LANGUAGES.filter((language) => language !== 'en'))('the menu has every text in %s', (language) => {
  const texts = textsFor([language])
  expect(texts).not.toBe(english)
  expect(Object.keys(texts).sort()).toEqual(Object.keys(english).sort())
  expect(Object.values(texts)).not.toContain('')
})

test('the first system language that has texts is taken, or else English', () => {
  expect(textsFor(['ko-KR', 'da-DK', 'en-US']).game).toBe('Spil')
  expect(textsFor(['ko-KR'])).toBe(english)
})

test.each([true, false])('every action of the page is in the menu (macOS: %s)', (mac) => {
  const told = []
  for (const item of items({ mac }, { tellPage: (action) => told.push(action) })) if (item.id) item.click()
  expect(told.sort()).toEqual(['boards', 'leave', 'openRecord', 'ruleBook', 'settings'])
})

test('what cannot be done now is greyed out', () => {
  const greyed = (inGame) => items({ inGame }).flatMap((item) => (item.enabled === false ? item.id : []))
  expect(greyed(false)).toEqual(['leave'])
  expect(greyed(true)).toEqual(['boards', 'openRecord'])
})
