import type { Command } from 'commander'
import type { SimulateOptions } from '../simulate/options'

const NOTES = `
The seat order rotates from game to game, and the same arguments give the same
result. A game still running after 1,000 rounds is unfinished. Under a
timeLimit, every turn counts as 10 seconds.

Example:
  k-popoly simulate --seats hard,greedy --rules '{"knockout":true,"roundLimit":60}'`

export function register(program: Command): void {
  program
    .command('simulate')
    .description('play bots against each other and count their wins')
    .requiredOption('--seats <LIST>', '2 to 6 of easy, normal, hard and greedy, with commas between')
    .option('--games <N>', 'how many games to play', '200')
    .option('--seed <N>', 'a whole number that decides every roll', '1')
    .option('--rules <JSON>', 'house rules, such as {"roundLimit":30} (default: classic)')
    .option('--board <FILE>', 'a board as JSON, CSV, TSV or xlsx (default: the standard board)')
    .option('--json', 'print the result as one line of JSON')
    .addHelpText('after', NOTES)
    .action(async (options: SimulateOptions) => (await import('../simulate/simulate')).simulate(options))
}
