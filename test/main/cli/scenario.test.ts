import { execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import cases from '../../engine/cases.json'
import dealCases from '../../engine/deal-cases.json'
import partyCases from '../../engine/party-cases.json'
import { scratchFolder } from '../../support/host-process'
import { runCli } from '../../support/run-cli'

function runOn(content) {
  const file = join(scratchFolder(), 'scenarios.json')
  writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  return runCli('scenario', file)
}

const one = (given) => [cases[0], { name: 'mine', players: 2, steps: [], ...given }]

test('npm run prints one line for each case, for a file named from the folder that the user is in', () => {
  const output = execSync('npm run -s scenario -- cases.json', { cwd: 'test/engine', encoding: 'utf8' })
  expect(output).toBe(cases.map((given) => `${JSON.stringify({ name: given.name, ...given.expect })}\n`).join(''))
})

test('the cases of the later house rules print exactly their lines', () => {
  const later = [...dealCases, ...partyCases]
  const lines = later.map((given) => `${JSON.stringify({ name: given.name, ...given.expect })}\n`)
  expect(runOn(later).stdout).toBe(lines.join(''))
})

test.each(['utf8', 'utf16le'])('a file in %s with a byte order mark and Windows line ends just works', (encoding) => {
  const text = `\ufeff${JSON.stringify([cases[0]], null, 2).replaceAll('\n', '\r\n')}`
  const { stdout } = runOn(Buffer.from(text, encoding))
  expect(JSON.parse(stdout)).toMatchObject(cases[0].expect)
})

test.each([
  ['[{', /is not JSON/],
  ['%PDF-1.7', /cannot be read as text/],
  [{}, /must hold a JSON array/],
  [one({ players: 7 }), /scenario 1, players/],
  [one({ rules: { auction: true } }), /auction/],
  [one({ steps: [{ seat: 0, do: 'roll', dice: [0, 7] }] }), /steps\.0\.dice/],
  [one({ steps: [{ seat: 0, do: 'bid' }] }), /steps\.0\.pops/],
  [one({ setup: { groups: { 1: { owner: 0, level: 1, mortgaged: true } } } }), /tile 1 is mortgaged/],
  [one({ setup: { groups: { 3: { owner: 0, level: 0 } } } }), /"mine", tile 3 is no group/],
  [one({ steps: [{ seat: 0, do: 'roll', dice: [1, 2], chance: 'nope' }] }), /step 0 .* no card "nope"/],
])('a bad file exits with 2 and names the cause: %#', (content, cause) => {
  const { status, stdout, stderr } = runOn(content)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})
