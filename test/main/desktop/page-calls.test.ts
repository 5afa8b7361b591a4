import { expect, test, vi } from 'vitest'
import { answerPage } from '../../../src/main/desktop/page-calls'
import { PAGE_URL } from '../../../src/main/desktop/page-file'

const ownFrame = { url: PAGE_URL, parent: null }

function answering() {
  const handlers = new Map()
  const calls = { ownHost: vi.fn(() => 'link'), setInGame: vi.fn(), copyText: vi.fn(), openInBrowser: vi.fn() }
  answerPage({ ipc: { handle: (channel, handler) => handlers.set(channel, handler) } }, calls)
  return { calls, call: (senderFrame, channel, value) => handlers.get(channel)({ senderFrame }, value) }
}

test("the app's own page is answered", () => {
  expect(answering().call(ownFrame, 'ownHost')).toBe('link')
})

test.each([
  ['another page', { url: 'http://127.0.0.1/', parent: null }],
  ['a frame inside the page', { url: PAGE_URL, parent: ownFrame }],
  ['a frame that is gone', null],
])("%s does not get the owner's secret", (_, frame) => {
  const { calls, call } = answering()
  expect(() => call(frame, 'ownHost')).toThrow(/own page/)
  expect(calls.ownHost).not.toHaveBeenCalled()
})

test.each([
  ['setInGame', 'yes'],
  ['copyText', { length: 1 }],
  ['copyText', 'x'.repeat(100_001)],
  ['openInBrowser', 'file:///etc/passwd'],
  ['openInBrowser', null],
  ['openInBrowser', { host: 'example.com' }],
  ['openInBrowser', { host: '192.168.1.23:47470/admin?' }],
  ['openInBrowser', { host: 'user@192.168.1.23' }],
  ['openInBrowser', { host: '192.168.1.23:47470', owner: 'secret' }],
  ['openInBrowser', { host: '192.168.1.23:47470', code: 'a b' }],
  ['openInBrowser', { host: '192.168.1.23:47470', room: 7 }],
])('%s refuses a value that does not fit (%#)', (channel, value) => {
  const { calls, call } = answering()
  expect(() => call(ownFrame, channel, value)).toThrow(/does not take/)
  expect(calls[channel]).not.toHaveBeenCalled()
})

test('an invitation is opened in the browser', () => {
  const { calls, call } = answering()
  const invitation = { host: '192.168.1.23:47470', code: 'KPX-P22-FMV', room: undefined }
  call(ownFrame, 'openInBrowser', invitation)
  expect(calls.openInBrowser).toHaveBeenCalledWith(invitation)
})
