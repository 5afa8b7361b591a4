import assert from 'node:assert/strict'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crashingGames } from './crashing-games'

/** For each kind of fault, a way to cause it. */
const SABOTAGE = {
  // As if the host had told of moves before storing them
  lost: {
    afterKill(dataDir) {
      for (const file of readdirSync(dataDir, { recursive: true }).filter((name) => name.endsWith('.jsonl'))) {
        const [header, ...lines] = readFileSync(join(dataDir, file), 'utf8').trimEnd().split('\n')
        writeFileSync(join(dataDir, file), [header, ...lines.slice(0, -2), ''].join('\n'))
      }
    },
  },
  // As if the host did not look at a command's prompt
  twice: {
    onSeated({ players }) {
      for (const player of players) {
        player.habits = { ...player.habits, repeats: 1 }
        player.repeat = (order) =>
          player.send({ ...order, message: { ...order.message, prompt: player.update.prompt } })
      }
    },
  },
  // As if the host had played something else than what was asked for
  unordered: {
    beforeAudit({ ledger }) {
      ledger.orders[0].command = { type: 'resign' }
    },
  },
  // As if a client had missed a payment
  diverged: {
    beforeAudit({ players: [player] }) {
      player.heard.update = structuredClone(player.update)
      player.update.state.pot += 1
    },
  },
}

/** A soak that finds nothing means something only if it does find each fault when there is one. */
export async function checksCanFail({ seed }) {
  const caught = {}
  const trials = Object.entries(SABOTAGE).map(async ([kind, sabotage]) => {
    const { faults } = await crashingGames({ games: 1, seed, sabotage })
    caught[kind] = faults.find((fault) => fault.kind === kind)?.detail
    assert(caught[kind], `The soak did not notice a planted "${kind}" fault`)
  })
  await Promise.all(trials)
  return caught
}
