import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { oddBoard } from '../../engine/bots/situation'
import { addedRules } from '../../engine/random-play'
import { scratchFolder } from '../../support/host-process'
import { runCli } from '../../support/run-cli'

const simulate = (...args) => runCli('simulate', '--seats', 'hard,greedy', '--games', '6', ...args)

test('--json prints one line, the same each time, and no progress bar into a pipe', () => {
  const { status, stdout, stderr } = simulate('--rules', '{"roundLimit":30}', '--json')
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout).toMatch(/^{"games":6,"wins":\[\d,\d\],"unfinished":0,"rounds":{"median":30,"max":30}}\n$/)
  expect(simulate('--rules', '{"roundLimit":30}', '--json').stdout).toBe(stdout)
})

test('another seed plays other games', () => {
  expect(simulate('--seed', '1').stdout).not.toBe(simulate('--seed', '2').stdout)
})

test('plays on the board of --board, and prints a table without --json', () => {
  // Nothing on this board changes anyone's pops in one round, so every win is shared.
  const file = join(scratchFolder(), 'board.json')
  writeFileSync(file, JSON.stringify(oddBoard({ effect: { kind: 'goToJail' } })))
  const { stdout } = simulate('--board', file, '--rules', '{"roundLimit":1}')
  expect(stdout).toMatch(/^hard +6 +100\.0 %\ngreedy +6 +100\.0 %$/m)
  expect(stdout).toContain('median 1, longest 1')
})

test.each([
  ['--seats', 'hard,clever', /"clever" is no strategy/],
  ['--seats', 'hard', /2 to 6 strategies, not 1/],
  ['--seats', Array(7).fill('easy').join(), /2 to 6 strategies, not 7/],
  ['--games', '0', /--games takes a whole number/],
  ['--games', '2.5', /--games takes a whole number/],
  ['--seed', 'x', /--seed takes a whole number/],
  ['--rules', '{roundLimit:30}', /--rules is not JSON/],
  ['--rules', '[]', /--rules takes a JSON object/],
  ['--rules', '{"auction":true}', /"auction" is no house rule/],
  ['--rules', '{"startingPops":5}', /bad value for startingPops/],
  ['--rules', '{"buildLimit":6}', /bad value for buildLimit/],
  ['--board', 'no-such-board.json', /there is no such file/],
  ['--board', 'package.json', /cannot be used as a board/],
])('%s %s exits with 2 and names the cause', (option, value, cause) => {
  const { status, stdout, stderr } = simulate(option, value)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(cause)
})

test('--rules takes the later house rules, and one that is off changes nothing', () => {
  const under = (rules) => simulate('--rules', JSON.stringify({ roundLimit: 10, ...rules }), '--json').stdout
  const all = (on) => addedRules(() => on)
  expect(JSON.parse(under(all(true))).unfinished).toBe(0)
  expect(under(all(false))).toBe(under({}))
})
