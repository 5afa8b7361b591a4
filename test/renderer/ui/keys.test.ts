import { expect, test } from 'vitest'
import { keyName } from '../../../src/renderer/kit/ui/keys'

test.each([
  ['QWERTY', 'r', 'KeyR', 'R'],
  ['Korean', 'ㄱ', 'KeyR', 'R'],
  ['Korean, through the input method', 'Process', 'KeyB', 'B'],
  ['Russian', 'у', 'KeyE', 'E'],
  ['Russian', 'Ы', 'KeyS', 'S'],
  ['Thai', 'ิ', 'KeyB', 'B'],
  ['AZERTY', 'm', 'Semicolon', 'M'],
  ['AZERTY', ',', 'KeyM', ','],
  ['AZERTY', '?', 'KeyM', '?'],
  ['AZERTY', 'é', 'Digit2', '2'],
  ['AZERTY', '-', 'Digit6', '-'],
  ['Dvorak', 'r', 'KeyO', 'R'],
  ['Dvorak', '.', 'KeyE', '.'],
  ['Turkish F', 'ğ', 'KeyE', 'Ğ'],
  ['Danish', 'æ', 'Semicolon', 'Æ'],
  ['any', 'Escape', 'Escape', 'Escape'],
  ['any', ' ', 'Space', ' '],
])('on %s, %s on %s is %s', (_layout, key, code, name) => {
  expect(keyName({ key, code })).toBe(name)
})
