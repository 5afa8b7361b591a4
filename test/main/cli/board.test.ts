import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { afterEach, expect, test, vi } from 'vitest'
import { boardToPack } from '../../../src/engine/board/export/board-pack'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { register } from '../../../src/main/cli/commands/board'
import { UsageError } from '../../../src/main/cli/usage-error'
import { boardWith, FAN_LIST, fanTable } from '../../engine/board/fan-list'
import { scratchFolder } from '../../support/host-process'

afterEach(() => vi.restoreAllMocks())

async function board(content, ...options) {
  const file = join(scratchFolder(), 'groups.csv')
  if (content) writeFileSync(file, content)
  const [printed, warned] = [vi.spyOn(process.stdout, 'write'), vi.spyOn(console, 'error')].map((spy) =>
    spy.mockReturnValue(true),
  )
  const program = new Command()
  register(program)
  await program.parseAsync(['board', file, ...options], { from: 'user' })
  return { output: printed.mock.calls.join(''), warnings: warned.mock.calls.join('\n') }
}

test('the board goes to standard output and its warnings to standard error', async () => {
  const { output, warnings } = await board(fanTable('Gruppe;Pris').replace(';80\n', ';50\n'))
  expect(JSON.parse(output)).toEqual(boardWith(FAN_LIST.with(1, ['f(x)', 50])))
  expect(warnings).toMatch(/^k-popoly: warning: Row 3: Prices usually rise/)
})

test('a file that is not Unicode has its encoding named on standard error, and it can be chosen', async () => {
  const bytes = Buffer.from(fanTable('Gruppe;Pris').replace('방탄소년단', 'IU').replace('’', '\x92'), 'latin1')
  const guessed = await board(bytes)
  expect(JSON.parse(guessed.output)).toEqual(boardWith(FAN_LIST.with(4, ['IU', 140])))
  expect(guessed.warnings).toContain('was read as Windows-1252')
  expect((await board(bytes, '--encoding', 'MacRoman')).warnings).toContain('was read as MacRoman')
})

test.each([
  [
    fanTable('Gruppe;Pris').replace(';80\n', ';\n'),
    /groups\.csv cannot be used as a board\.\n +Row 3: The price is missing/,
  ],
  [null, /there is no such file/],
])('a bad file is a usage error that names the cause (%#)', async (content, message) => {
  const error = await board(content).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(UsageError)
  expect(error.message).toMatch(message)
})

test('a board with pictures is printed without them, which it says', async () => {
  const { output, warnings } = await board(boardToPack(standardBoard(), new Map([[1, Uint8Array.of(7)]])))
  expect(JSON.parse(output)).toEqual(standardBoard())
  expect(warnings).toMatch(/^k-popoly: warning: The pictures are left out/)
})
