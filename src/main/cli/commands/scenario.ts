import type { Command } from 'commander'
import { hasTooManyContainers, mostContainers } from '../../../engine/json-bulk'
import type { Scenario } from '../../../engine/scenario'
import { UsageError } from '../usage-error'

const MAX_BYTES = 64 * 1024 * 1024
/** A message can quote the file's own keys, however many there are. */
const LONGEST_CAUSE = 300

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
  const { readTextFile } = await import('../text-file')
  const text = readTextFile(file, MAX_BYTES)
  if (hasTooManyContainers(text, MAX_BYTES)) {
    throw new UsageError(`${file} holds more than the limit of ${mostContainers(MAX_BYTES)} objects and lists.`)
  }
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
    const cause = `${issue?.path.join('.') || 'as a whole'}: ${issue?.message}`
    throw new UsageError(`${file}: scenario ${index}, ${cause.slice(0, LONGEST_CAUSE)}`)
  })
}
