import { Argument, InvalidArgumentError, program } from 'commander'
import { comebacks } from './comebacks'
import { length, mixes, wins } from './results'
import { speed } from './speed'

const PARTS = { speed, wins, length, comebacks, mixes }

function count(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It takes a whole number above 0.')
}

program
  .name('npm run bots:report --')
  .description('Measures the figures in docs/bots.md, and exits with 1 if one misses its target.')
  .addArgument(new Argument('[parts...]', 'what to measure (default: all)').choices(Object.keys(PARTS)))
  .option('--games <N>', 'games for each figure, in place of the full number', count)
  .option('--players <LIST>', 'table sizes for mixes, such as 2,3', (text) => text.split(',').map(count))
  .action((parts, options) => {
    for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) {
      console.log(part)
      PARTS[part](options)
    }
  })
  .parse()
