import assert from 'node:assert/strict'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crashingGames } from './crashing-games'
import { startsTheClock } from './replay'

const ROUNDS = 5

const firstAccepted = (ledger, fits) => [...ledger.acknowledged.values()].find(fits)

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
        player.repeat = (order) => player.send(order, player.update.prompt)
      }
    },
  },
  // As if the host had played something else than what was asked for
  unordered: {
    beforeAudit({ ledger }) {
      firstAccepted(ledger, () => true).command = { type: 'resign' }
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

/** Ways in which a move could pass for ordered only because several seats, and the host, may act at once. */
const UNORDERED_IN_AUCTIONS = {
  // As if the host had passed for someone, and blamed them
  unaskedPass({ ledger }) {
    const [move] = [...ledger.acknowledged].find(([, { command }]) => command.type === 'pass')
    ledger.acknowledged.delete(move)
    ledger.orders = ledger.orders.filter(({ command }) => command.type !== 'pass')
  },
  // As if the host had passed for a silent bidder a second early
  earlyPass(_, { saved }) {
    const move = saved.moves.findIndex(({ by }) => by.standInFound !== undefined)
    const lastBid = saved.moves.slice(0, move).findLast(({ events }) => events.some(startsTheClock))
    saved.moves[move].playedMs = lastBid.playedMs + 9000
  },
  // As if the host had taken an answer from before the auction
  lateAnswer({ ledger }) {
    firstAccepted(ledger, ({ command }) => command.type === 'bid' || command.type === 'pass').prompt = 0
  },
}

// As if the host had paid a show by other scores than it showed
function otherScores({ ledger }) {
  for (const { scores } of ledger.scores) scores[0].score += 1
}

const TRIALS = [
  { name: 'party otherScores', kind: 'party', check: 'unordered', sabotage: { beforeAudit: otherScores } },
  ...['classic', 'mogul'].flatMap((kind) =>
    Object.entries(SABOTAGE).map(([check, sabotage]) => ({ name: `${kind} ${check}`, kind, check, sabotage })),
  ),
  ...Object.entries(UNORDERED_IN_AUCTIONS).map(([name, beforeAudit]) => ({
    name: `mogul ${name}`,
    kind: 'mogul',
    check: 'unordered',
    sabotage: { beforeAudit },
  })),
]

/** A soak that finds nothing means something only if it does find each fault when there is one. */
export async function checksCanFail({ seed }) {
  const caught = {}
  const trials = TRIALS.map(async ({ name, kind, check, sabotage }) => {
    const { faults } = await crashingGames({ kind, games: 1, roundLimit: ROUNDS, seed, sabotage })
    caught[name] = faults.find((fault) => fault.kind === check)?.detail
    assert(caught[name], `The soak did not notice the planted fault "${name}"`)
  })
  await Promise.all(trials)
  return caught
}
