import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_PORT } from '../../src/protocol/limits'
import { addressEndOf, CODE_ALPHABET, decodeRoomCode, encodeRoomCode } from '../../src/protocol/room-code'

const codes = fc.record({
  addressEnd: fc.integer({ min: 0, max: 65_535 }),
  port: fc.oneof(fc.integer({ min: DEFAULT_PORT - 1, max: DEFAULT_PORT + 5 }), fc.integer({ min: 1, max: 65_535 })),
  pin: fc.string({ unit: fc.constantFrom(...CODE_ALPHABET), minLength: 4, maxLength: 4 }),
})

test('a code comes back whole in any letter case, with or without spaces or dashes', () => {
  const check = (code, separator) => {
    const typed = ` ${encodeRoomCode(code).toLowerCase().replaceAll('-', separator)}\n`
    expect(decodeRoomCode(typed)).toEqual(code)
  }
  fc.assert(fc.property(codes, fc.constantFrom('', ' ', '-', ' – ', '\u00a0'), check), { seed: 1, numRuns: 300 })
})

test('one wrong character never leads to another address', () => {
  const check = (code) => {
    const text = encodeRoomCode(code).replaceAll('-', '')
    const slips = [...text].flatMap((_, at) =>
      [...CODE_ALPHABET].map((slip) => text.slice(0, at) + slip + text.slice(at + 1)),
    )
    expect(slips.filter((slip) => slip !== text && decodeRoomCode(slip))).toEqual([])
  }
  fc.assert(fc.property(codes, check), { seed: 2, numRuns: 30 })
})

test('the example in the protocol stays the same', () => {
  expect(encodeRoomCode({ addressEnd: addressEndOf('192.168.1.23'), port: DEFAULT_PORT, pin: 'KPXP' })).toBe(
    'KPX-P22-FMV',
  )
})

test.each(['', 'KPX', 'hello you', '000-000-000', 'K'.repeat(40)])('%j is no code', (typed) => {
  expect(decodeRoomCode(typed)).toBeNull()
})
