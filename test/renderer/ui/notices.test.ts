import { createPinia } from 'pinia'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { useNotices } from '../../../src/renderer/kit/ui/notices'

let notices
const texts = () => notices.shown.map(({ text }) => text)

beforeEach(() => {
  vi.useFakeTimers()
  notices = useNotices(createPinia())
})
afterEach(() => vi.useRealTimers())

test('a repeated notice shows once, and its time starts again', () => {
  notices.show('Saved')
  vi.advanceTimersByTime(3000)
  notices.show('Saved')
  vi.advanceTimersByTime(3000)
  expect(texts()).toEqual(['Saved'])
  vi.advanceTimersByTime(3000)
  expect(texts()).toEqual([])
})

test('the oldest of four makes room', () => {
  for (const text of 'abcd') notices.show(text)
  expect(texts()).toEqual(['b', 'c', 'd'])
})
