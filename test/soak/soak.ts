import assert from 'node:assert/strict'
import { Command, Option } from 'commander'
import { createLan, obstacle } from '../network/lan'
import { randomWalk } from '../walk/random-walk'
import { crashingGames, KINDS } from './crashing-games'
import { DEAL_EVENTS, DEALS, STAGE_EVENTS } from './deals'
import { discoveryTimes } from './discovery-times'
import { flood } from './flood'
import { lossyNetwork } from './lossy-network'
import { outage } from './outage'
import { checksCanFail } from './sabotage'

const FULL = { games: 200, messages: 10_000, rounds: 15, trials: 20, evenings: 100, outage: true }
const SHORT = { games: 8, messages: 10_000, rounds: 3, trials: 2, evenings: 6, outage: false }

const WALK_STEPS = 2000

const inNamespaces = (part) => async (settings) => {
  const skipped = obstacle()
  if (skipped) return { skipped }
  const lan = createLan()
  return part(lan, settings).finally(lan.close)
}

/** Mogul games prove nothing of a case that never came up in them. */
const MUST_COME_UP = [
  ...['kills', 'disconnects', 'repeats'].flatMap((fault) => DEALS.map((deal) => `${fault} in ${deal}`)),
  ...DEAL_EVENTS,
  'overtaken',
  'hostPasses',
  'httpLines',
]
const MUST_COME_UP_IN_PARTY = ['kills in show', 'disconnects in show', ...STAGE_EVENTS]

async function crashes(kind, settings) {
  const onProgress = ({ games }) =>
    process.stderr.isTTY && process.stderr.write(`${games}/${settings.games} ${kind} games  \r`)
  const { faults, ...figures } = await crashingGames({ ...settings, kind, onProgress })
  assert.deepEqual(faults, [])
  return Object.fromEntries(Object.entries(figures).sort(([a], [b]) => a.localeCompare(b)))
}

const PARTS = {
  async crashes(settings) {
    const [classic, mogul, party] = await Promise.all(Object.keys(KINDS).map((kind) => crashes(kind, settings)))
    for (const what of MUST_COME_UP) assert(mogul[what] > 0, `No ${what} among ${JSON.stringify(mogul)}`)
    for (const what of MUST_COME_UP_IN_PARTY) assert(party[what] > 0, `No ${what} among ${JSON.stringify(party)}`)
    return { classic, mogul, party, cutRequests: fetch.cuts }
  },
  controls: checksCanFail,
  flood,
  async walk({ seed, evenings }) {
    const tally = await randomWalk({ seed, evenings, steps: WALK_STEPS })
    const sum = (pattern) =>
      Object.entries(tally).reduce((all, [what, count]) => all + (pattern.test(what) ? count : 0), 0)
    return { steps: evenings * WALK_STEPS, done: sum(/ done$/), refused: sum(/ refused$/), resumed: sum(/^resumed /) }
  },
  loss: inNamespaces(lossyNetwork),
  discovery: inNamespaces(discoveryTimes),
  outage: (settings) => (settings.outage ? outage() : { skipped: 'not in the short form' }),
}

/** The parts in namespaces mostly wait, so they run beside the others. */
const LANES = [['crashes', 'controls', 'flood'], ['loss'], ['discovery']]

const { short, seed, only } = new Command('npm run soak --')
  .description('Plays games on real host processes while things go wrong, and checks that no game is harmed')
  .option('--short', 'the form that CI runs')
  .option('--seed <text>', "decides the players' choices, the faults and the bad messages", '1')
  .addOption(new Option('--only <parts...>', 'run only these parts').choices(Object.keys(PARTS)))
  .parse()
  .opts()

async function runLane(names) {
  for (const name of names.filter((part) => only?.includes(part) ?? true)) {
    const began = performance.now()
    try {
      const figures = await PARTS[name]({ ...(short ? SHORT : FULL), seed })
      const seconds = Math.round((performance.now() - began) / 1000)
      console.log(`${name} ${figures.skipped ? 'SKIPPED' : `passed in ${seconds} s`}: ${JSON.stringify(figures)}`)
    } catch (error) {
      console.error(`${name} FAILED with seed ${seed}:`, error)
      process.exitCode = 1
    }
  }
}

// The walk keeps this process too busy to answer a host, and the outage is timed, so each runs by itself.
void Promise.all(LANES.map(runLane))
  .then(() => runLane(['walk', 'outage']))
  .then(() => process.exit())
