// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { afterEach, expect, test, vi } from 'vitest'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import SilentSwitchHint from '../../../src/renderer/screens/lobby/SilentSwitchHint.vue'

const chosen = vi.hoisted(() => ({ muted: false }))
vi.mock('../../../src/renderer/kit/settings/settings', () => ({ useSettings: () => ({ chosen }) }))

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148'
const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36'

function hintOn(userAgent, { muted }) {
  chosen.muted = muted
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent)
  return mount(SilentSwitchHint, { global: { plugins: [i18n] } }).text()
}

afterEach(() => vi.restoreAllMocks())

test('only an iPhone whose player wants sound is told of silent mode', () => {
  expect(hintOn(IPHONE, { muted: false })).toContain('silent mode')
  expect(hintOn(IPHONE, { muted: true })).toBe('')
  expect(hintOn(ANDROID, { muted: false })).toBe('')
})
