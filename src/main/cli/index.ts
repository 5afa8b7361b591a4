import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { UsageError } from './usage-error'

const program = new Command('k-popoly').description('A Danish K-pop board game.').version(version).exitOverride()

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'register' })
for (const register of Object.values(commands)) register(program)

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

// As commander's default command, `host` would also swallow a mistyped one.
const args = process.argv.slice(2)
if (args[0] === undefined || /^--(?!help|version)/.test(args[0])) args.unshift('host')

program.parseAsync(args, { from: 'user' }).catch((error: unknown) => {
  if (error instanceof UsageError) console.error(`k-popoly: ${error.message}`)
  else if (!(error instanceof CommanderError)) throw error
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2
})
