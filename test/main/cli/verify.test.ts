import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { afterEach, expect, test, vi } from 'vitest'
import { register } from '../../../src/main/cli/commands/verify'
import { UsageError } from '../../../src/main/cli/usage-error'
import {
  eventsOf,
  fairGame,
  FROZEN_RECORD,
  FROZEN_RECORD_2,
  FROZEN_RECORD_3,
  moveWith,
  partyGame,
} from '../../engine/record/fair-game'
import { FORGERIES } from '../../engine/record/forgeries'
import { scratchFolder } from '../../support/host-process'

afterEach(() => {
  process.exitCode = undefined
  vi.restoreAllMocks()
})

async function verify(file) {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {})
  const program = new Command()
  register(program)
  await program.parseAsync(['verify', file], { from: 'user' })
  return { status: process.exitCode ?? 0, output: printed.mock.calls.join('\n') }
}

function altered(alter, game = fairGame()) {
  const file = join(scratchFolder(), 'game.json')
  alter(game)
  writeFileSync(file, JSON.stringify(game))
  return file
}

test('a fair record exits with 0 and shows its commitment', async () => {
  const { status, output } = await verify(FROZEN_RECORD)
  expect(status).toBe(0)
  expect(output).toContain('Dice verified')
  expect(output).toContain(fairGame().dice.commitment)
})

test.each([
  [(game) => (eventsOf(game, 'diceRolled')[2].dice = [6, 6]), 'roll 2 shows 6 and 6, but the seed gives 4 and 5'],
  [(game) => (eventsOf(game, 'cardDrawn')[0].card = 'made-up'), 'roll 0 draws the card "made-up", but the seed gives'],
  [(game) => (game.seed = 'ab'.repeat(32)), 'seed does not match the commitment'],
  [(game) => (game.dice.contributions[0].value = 'ab'.repeat(32)), 'contribution 0 does not match its pledge'],
])('altered record %# exits with 1 and names what fails', async (alter, cause) => {
  expect(await verify(altered(alter))).toEqual({ status: 1, output: expect.stringContaining(cause) })
})

test.each(FORGERIES)('a record in which $what exits with 1 and names the first bad move', async ({ game, move }) => {
  const file = altered((record) => Object.assign(record, game))
  expect(await verify(file)).toEqual({ status: 1, output: expect.stringContaining(`Not verified: in move ${move}, `) })
})

test.each([
  [(game) => (eventsOf(game, 'prizePaid')[0].pops += 1), /what a show pays does not follow from its scores/],
  [(game) => moveWith(game, 'backstageDrawn').pop(), /a player draws no card, but the seed gives the card "\w+"/],
])('altered Party record %# exits with 1 and names what fails', async (alter, cause) => {
  expect(await verify(altered(alter, partyGame()))).toEqual({ status: 1, output: expect.stringMatching(cause) })
})

test.each([FROZEN_RECORD_2, FROZEN_RECORD_3])('%s, with later house rules, exits with 0', async (file) => {
  expect(await verify(file)).toEqual({ status: 0, output: expect.stringContaining('Game verified') })
})

test.each([
  ['package.json', 'is not a K-POPOLY game record'],
  ['no-such-file.json', 'there is no such file'],
  [altered((game) => (game.version = 7)), 'version 7, which needs a newer K-POPOLY'],
  [altered((game) => Object.assign(game, { version: 3, rules: { encores: true } })), '"encores", which needs a newer'],
  [altered((game) => (game.moves[3][0].seat = 5)), 'move 3 cannot be applied'],
])('bad file %# is a usage error that names the cause', async (file, cause) => {
  const error = await verify(file).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(UsageError)
  expect(error.message).toContain(cause)
})
