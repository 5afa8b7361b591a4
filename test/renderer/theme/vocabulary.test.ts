import { describe, expect, test } from 'vitest'
import { wordsOutsideVocabulary } from './vocabulary'

const ROOT = '../../../src/renderer/'
const sources = import.meta.glob('../../../src/{renderer,shows/*/screen}/**/*.{vue,css,ts}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

test('every style keeps to the tokens and the four layouts', () => {
  const found = Object.entries(sources).flatMap(([path, source]) => {
    const file = path.replace(/^.*?src\/(renderer\/)?/, '')
    return wordsOutsideVocabulary(file, source).map((word) => `${file}: ${word}`)
  })
  expect(sources[`${ROOT}kit/theme/parts.css`]).toContain('.stack')
  expect(Object.keys(sources).filter((path) => path.endsWith('/screen/Player.vue'))).not.toEqual([])
  expect(found).toEqual([])
})

describe('the check', () => {
  const inStyle = (css, file = 'game/log/GameLog.vue') => wordsOutsideVocabulary(file, `<style scoped>${css}</style>`)

  test.each([
    'p { font-size: 0.93em }',
    'p { font: 600 1.1rem var(--font-display) }',
    'p { gap: var(--space-s) 7px }',
    'p { color: #fe0 }',
    'p { --glow: rgb(1 2 3) }',
    '@media (max-height: 44em) { p { margin: 0 } }',
    '@container (max-width: 90px) { p { margin: 0 } }',
  ])('catches %s', (css) => {
    expect(inStyle(css)).toHaveLength(1)
  })

  test('catches a script that asks for the size', () => {
    expect(wordsOutsideVocabulary('game/a.ts', "useMediaQuery('(max-width: 760px)')")).toHaveLength(1)
  })

  test.each([
    'p { font: 600 var(--text-l) / 1.2 var(--font-display); gap: 0 var(--space-s); color: var(--gold) }',
    'main { font-size: clamp(0.8125rem, 3.7vmin, 1rem) }',
    'p { font-size: calc(var(--card-width) / 6.5) }',
    '@media (pointer: coarse) { p { margin: 0 } }',
  ])('allows %s', (css) => {
    expect(inStyle(css)).toEqual([])
  })
})
