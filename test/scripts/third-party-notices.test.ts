import { expect, test } from 'vitest'
import { thirdPartyNotices } from '../../scripts/third-party-notices.mjs'

const notices = thirdPartyNotices().split(/\n-{80}\n\n/)
const noticeOf = (name) => notices.find((notice) => notice.startsWith(`${name} `))

test.each([
  ['@fontsource-variable/fredoka', /SIL Open Font License/],
  ['@fontsource-variable/nunito', /SIL Open Font License/],
  ['@iconify-json/ph', /Copyright \(c\) Phosphor Icons\s+Permission is hereby granted/],
  ['@iconify-json/fluent-emoji-flat', /Copyright \(c\) Microsoft Corporation\s+Permission is hereby granted/],
  ['vue', /Yuxi \(Evan\) You/],
  ['buffer', /Feross Aboukhadijeh/],
  ['multicast-dns', /Permission is hereby granted/],
  ['@borgar/xlsx-convert', /Permission is hereby granted/],
])('the notices hold the licence of %s', (name, text) => {
  expect(noticeOf(name)).toMatch(text)
})

test('tools that only build or test the game are left out', () => {
  expect(['vitest', 'eslint', 'electron-builder'].filter(noticeOf)).toEqual([])
})
