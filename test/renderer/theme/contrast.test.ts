import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { TOKEN_COLOURS } from '../../../src/renderer/kit/art/token-colours'

// axe cannot judge text on a gradient, which is most of the game's text, so the palette is checked here.
const AA = 4.5

const read = (path) => readFileSync(new URL(`../../../src/renderer/kit/${path}`, import.meta.url), 'utf8')
const coloursIn = (css) =>
  Object.fromEntries([...css.matchAll(/([a-z][\w-]*): (#[0-9a-f]{3,6});/g)].map(([, name, hex]) => [name, hex]))
const palette = { ...coloursIn(read('theme/tokens.css')), ...TOKEN_COLOURS }

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex
  const [red, green, blue] = digits.match(/\w\w/g).map((pair) => {
    const value = parseInt(pair, 16) / 255
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function contrast(one, other) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b)
  return (light + 0.05) / (dark + 0.05)
}

test.each(['text', 'text-soft', 'accent', 'violet', 'gold', 'good', 'danger', 'focus', ...Object.keys(TOKEN_COLOURS)])(
  '%s reads on every dark surface, and under ink',
  (light) => {
    for (const dark of ['night', 'well', 'panel', 'panel-raised', 'ink'])
      expect(contrast(palette[light], palette[dark]), dark).toBeGreaterThanOrEqual(AA)
  },
)

test.each(['ink', 'ink-soft', 'ink-good', 'ink-danger'])('%s reads on a photocard', (ink) => {
  for (const card of ['card', 'card-shade'])
    expect(contrast(palette[ink], palette[card]), card).toBeGreaterThanOrEqual(AA)
})

test('a label that is switched off still reads', () => {
  expect(contrast(palette['text-off'], palette['panel-raised'])).toBeGreaterThanOrEqual(AA)
})

const button = read('ui/AppButton.vue')
const faces = [...read('theme/tokens.css').matchAll(/--(face-\w+): linear-gradient\((#\w+), (#\w+)\)/g)]

test('every face that a button has is checked', () => {
  expect(faces.map(([, face]) => face).sort()).toEqual([...new Set(button.match(/face-\w+/g))].sort())
})

test.each(faces.map((match) => match.slice(1)))('a label on %s reads at both ends of it', (face, top, bottom) => {
  const [, label] = button.match(new RegExp(`var\\(--${face}\\);[^}]*\\scolor: var\\(--([\\w-]+)\\)`))
  expect(Math.min(contrast(palette[label], top), contrast(palette[label], bottom))).toBeGreaterThanOrEqual(AA)
})
