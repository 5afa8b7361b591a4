import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { PAGE_URL, pageFile } from '../../../src/main/desktop/page-file'

const root = resolve('out', 'renderer')

test('the page and its assets are found', () => {
  expect(pageFile(root, PAGE_URL)).toBe(join(root, 'index.html'))
  expect(pageFile(root, `${PAGE_URL}assets/a%20b.js?v=1#top`)).toBe(join(root, 'assets', 'a b.js'))
})

test.each([
  `${PAGE_URL}..%2Fmain%2Fdesktop.js`,
  `${PAGE_URL}assets/..%2F..%2Frenderer-old/index.html`,
  `${PAGE_URL}%E0%A4%A`,
  'k-popoly-app://game.test/index.html',
  'http://127.0.0.1/index.html',
])('%s leads to no file', (url) => {
  expect(pageFile(root, url)).toBeNull()
})
