import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { LIMITS } from '../../src/protocol/limits'

test('docs/reliability.md states every limit with its value', () => {
  const page = readFileSync(new URL('../../docs/reliability.md', import.meta.url), 'utf8')
  const rows = [...page.slice(page.indexOf('## Limits')).matchAll(/^\| `(\w+)` +\| ([\d,]+) /gm)]
  const stated = Object.fromEntries(rows.map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]))
  expect(stated).toEqual(LIMITS)
})
