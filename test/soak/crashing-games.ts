import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { seededRandom } from '../../src/engine/bots/random'
import { spawnWatchedHost } from './watched-host'
import { Device } from './device'
import { openRoom, seatTable } from './table'
import { until } from './until'

const SEATS = 6
const ROUNDS = 15
const TABLES_AT_ONCE = 4
/** Most of the time goes to waiting for a reconnect. */
const HOSTS_AT_ONCE = 2
/** Below the ports that a system hands out by itself, so that a killed host finds its own still free. */
const PORTS = [20_000, 30_000]
const HABITS = { repeats: 0.1, disconnects: 0.02 }
/** Every turn is at least a roll and its end, so a game is still under way at this move. */
const SURELY_PLAYING = SEATS * (ROUNDS - 1) * 2

/**
 * Plays games on a real host process, and kills it once for each game. `sabotage` breaks something on purpose:
 * it may have `onSeated(table)`, `afterKill(dataDir)` and `beforeAudit(table)`.
 */
export async function crashingGames({ games, seed, sabotage = {}, onProgress = () => undefined }) {
  const totals = { games: 0, kills: 0, moves: 0, disconnects: 0, repeats: 0, rejoins: 0, faults: [] }
  let begun = 0
  async function playEvenings() {
    while (begun < games) {
      const count = Math.min(TABLES_AT_ONCE, games - begun)
      const evening = { count, seed: `${seed}/${begun}`, sabotage, totals, tables: [], owners: [] }
      begun += count
      try {
        await playEvening(evening)
      } finally {
        for (const closable of [...evening.tables, ...evening.owners]) closable.close()
        await evening.host?.kill()
      }
      onProgress(totals)
    }
  }
  await Promise.all(Array.from({ length: HOSTS_AT_ONCE }, playEvenings))
  return totals
}

async function playEvening(evening) {
  const { count, seed, sabotage, totals, tables } = evening
  const random = seededRandom(seed)
  await startHost(evening)
  for (const [index, owner] of evening.owners.entries()) {
    const code = await openRoom(owner, ROUNDS)
    const hosts = [evening.host.link.host]
    tables.push(await seatTable({ hosts, code, seats: SEATS, seed: `${seed}/${index}`, habits: HABITS }))
    sabotage.onSeated?.(tables[index])
  }
  await Promise.all(evening.owners.map((owner) => owner.demand({ type: 'start' })))
  await until(() => tables.every(({ ledger }) => ledger.told > 0), 'every game to begin')

  const killAt = Array.from({ length: count }, () => random() * SURELY_PLAYING).sort((a, b) => a - b)
  for (const move of killAt) {
    const before = tables[0].ledger.told
    await until(() => tables[0].ledger.told > Math.max(move, before) || tables[0].isOver(), 'the next kill')
    await sleep(random() * 15)
    await crash(evening)
  }

  await until(() => tables.every((table) => table.isOver()), 'every game to end')
  for (const table of tables) {
    sabotage.beforeAudit?.(table)
    const account = await table.hostsAccount()
    table.ledger.audit(account, table.lastUpdates())
    table.ledger.replay(account)
    totals.games += 1
    totals.moves += account.update.moves
    totals.faults.push(...table.ledger.faults)
    for (const { counts, joins } of table.players) {
      totals.disconnects += counts.disconnects
      totals.repeats += counts.repeats
      totals.rejoins += joins
    }
  }
}

async function startHost(evening) {
  const { dataDir, port = randomInt(...PORTS) } = evening.host ?? {}
  evening.host = await spawnWatchedHost({ dataDir, port })
  const { host, owner } = evening.host.link
  evening.owners = Array.from({ length: evening.count }, () => new Device([host], owner))
}

/** The owner continues each saved game. The players do nothing but keep knocking. */
async function crash(evening) {
  await evening.host.kill()
  evening.totals.kills += 1
  for (const owner of evening.owners) owner.close()
  evening.sabotage.afterKill?.(evening.host.dataDir)
  await startHost(evening)
  await Promise.all(
    evening.tables.map(async ({ players }, index) => {
      const owner = evening.owners[index]
      await owner.demand({ type: 'listSaves' })
      const save = owner.heard.saves.saves.find(({ room }) => room === players[0].room.id)
      if (!save) throw new Error(`A game's save is gone: ${JSON.stringify(owner.heard.saves)}`)
      await owner.demand({ type: 'resumeGame', file: save.file })
    }),
  )
}
