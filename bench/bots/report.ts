import { Argument, InvalidArgumentError, Option, program } from 'commander'
import { PRESETS } from '../../src/engine/house-rules'
import { career } from './career'
import { comebacks } from './comebacks'
import { minutes } from './minutes'
import { biases, party, skill } from './party'
import { presets } from './presets'
import { aims, length, mixes, wins } from './results'
import { rivals } from './rivals'
import { speed } from './speed'

const PARTS = { speed, wins, aims, party, skill, biases, presets, minutes, career, rivals, length, comebacks, mixes }

function count(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It takes a whole number above 0.')
}

program
  .name('npm run bots:report --')
  .description(
    'Measures the figures in docs/bots.md, and exits with 1 if one misses its target. A missed aim is only printed.',
  )
  .addArgument(new Argument('[parts...]', 'what to measure (default: all)').choices(Object.keys(PARTS)))
  .option('--games <N>', 'games for each figure, in place of the full number', count)
  .option('--players <LIST>', 'table sizes for mixes and presets, such as 2,3', (text) => text.split(',').map(count))
  .option('--seed <N>', 'other games for career, to tune a stage on', count)
  .addOption(new Option('--preset <NAME>', 'the only preset to measure').choices(Object.keys(PRESETS)))
  .action((parts, options) => {
    for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) {
      console.log(part)
      PARTS[part](options)
    }
  })
  .parse()
