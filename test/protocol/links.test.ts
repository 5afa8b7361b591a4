import { expect, test } from 'vitest'
import { appLink, parseLink, webLink } from '../../src/protocol/links'

const invite = { host: '192.168.1.23:47470', code: 'KPX-P22-FTA' }

test.each([
  webLink(invite),
  appLink(invite),
  '192.168.1.23:47470/#code=KPX-P22-FTA',
  `Kom og spil: ${webLink(invite)}. Vi venter!`,
])('%s is read as the invite', (text) => {
  expect(parseLink(text)).toEqual(invite)
})

test.each(['KPX-P22-FTA', 'http://192.168.1.23:47470/', 'http://a:99999/#code=X', 'file:///etc/#code=X'])(
  '%s is no link',
  (text) => expect(parseLink(text)).toBeNull(),
)

test("an app link never carries the owner's secret", () => {
  expect(appLink({ ...invite, owner: 'secret' })).toBe('k-popoly://192.168.1.23:47470/#code=KPX-P22-FTA')
})
