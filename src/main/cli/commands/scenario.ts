import type { Command } from 'commander'
import type { Scenario } from '../../../engine/scenario'
import { readInputFile } from '../read-input'
import { UsageError } from '../usage-error'

const MAX_BYTES = 64 * 1024 * 1024

export function register(program: Command): void {
  program
    .command('scenario')
    .description('replay scenarios with fixed dice, and print one JSON line for each')
    .argument('<FILE>', 'a JSON array of scenarios')
    .action(replay)
}

/** Nothing is printed unless the whole file can be played. */
async function replay(file: string): Promise<void> {
  const { runScenario, ScenarioError } = await import('../../../engine/scenario')
  const lines = (await readScenarios(file)).map((scenario) => {
    try {
      return `${JSON.stringify(runScenario(scenario))}\n`
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      throw new UsageError(`${file}: in the scenario ${JSON.stringify(scenario.name)}, ${error.message}.`)
    }
  })
  process.stdout.write(lines.join(''))
}

async function readScenarios(file: string): Promise<Scenario[]> {
  const { scenarioSchema } = await import('../../../engine/scenario')
  const { textOrNull } = await import('../../../engine/board/import/decode-text')
  const text = textOrNull(readInputFile(file, MAX_BYTES))
  if (text === null) throw new UsageError(`${file} is not JSON: it cannot be read as text.`)
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw new UsageError(`${file} is not JSON: ${(error as Error).message}`)
  }
  if (!Array.isArray(json)) throw new UsageError(`${file} must hold a JSON array of scenarios.`)
  return json.map((given, index) => {
    const { data, error } = scenarioSchema.safeParse(given)
    if (data) return data
    const [issue] = error.issues
    throw new UsageError(`${file}: scenario ${index}, ${issue?.path.join('.') || 'as a whole'}: ${issue?.message}`)
  })
}
