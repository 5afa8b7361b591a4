import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { seededRandom } from '../../src/engine/bots/random'
import { PRESETS } from '../../src/engine/house-rules'
import { addedRules } from '../engine/random-play'
import { spawnWatchedHost } from './watched-host'
import { countHit, DEAL_EVENTS, DEALS, openDeals, STAGE_EVENTS } from './deals'
import { Device } from './device'
import { savedGames } from './saved-games'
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
/** Every turn is at least a roll and its end, so a game without knockouts is still under way at this move. */
const surelyPlaying = ({ roundLimit }) => SEATS * (roundLimit - 1) * 2

/**
 * `aims` are the deals that a host's kills wait for in turn. Mogul has few pops, so that debts come in time.
 * With `mixes`, every other table of a host draws its added rules at random. Shows take real time, so Party is short.
 */
export const KINDS = {
  classic: { rules: { firstLap: false }, aims: [] },
  mogul: { rules: { ...PRESETS.mogul, startingPops: 700 }, aims: DEALS },
  party: { rules: PRESETS.party, aims: ['show', 'show'], mixes: true, rounds: 7 },
}

/**
 * Plays games on a real host process, and kills it once for each game. `sabotage` breaks something on purpose:
 * it may have `onSeated(table)`, `afterKill(dataDir)` and `beforeAudit(table, account)`.
 */
export async function crashingGames({ kind, games, seed, roundLimit, sabotage = {}, onProgress }) {
  const rules = { ...KINDS[kind].rules, roundLimit: roundLimit ?? KINDS[kind].rounds ?? ROUNDS }
  const totals = { games: 0, moves: 0, rejoins: 0, faults: [] }
  let begun = 0
  async function playEvenings() {
    while (begun < games) {
      const count = Math.min(TABLES_AT_ONCE, games - begun)
      const evening = {
        ...KINDS[kind],
        rules,
        count,
        seed: `${seed}/${begun}`,
        sabotage,
        totals,
        tables: [],
        owners: [],
      }
      begun += count
      try {
        await playEvening(evening)
      } finally {
        for (const closable of [...evening.tables, ...evening.owners]) closable.close()
        await evening.host?.kill()
      }
      onProgress?.(totals)
    }
  }
  await Promise.all(Array.from({ length: HOSTS_AT_ONCE }, playEvenings))
  return totals
}

async function playEvening(evening) {
  const { rules, aims, mixes, count, seed, sabotage, tables } = evening
  const random = seededRandom(seed)
  await startHost(evening)
  for (const [index, owner] of evening.owners.entries()) {
    const mix = mixes && index % 2 === 1 && addedRules(() => random() < 0.5)
    const code = await openRoom(owner, { ...rules, ...mix })
    const hosts = [evening.host.link.host]
    tables.push(await seatTable({ hosts, code, seats: SEATS, seed: `${seed}/${index}`, habits: HABITS }))
    tables[index].players[0].silentBidder = true
    sabotage.onSeated?.(tables[index])
  }
  await Promise.all(evening.owners.map((owner) => owner.demand({ type: 'start' })))
  await until(() => tables.every(({ ledger }) => ledger.told > 0), 'every game to begin')

  const killAt = Array.from({ length: count }, () => random() * surelyPlaying(rules)).sort((a, b) => a - b)
  for (const [index, move] of killAt.entries()) {
    const before = tables[0].ledger.told
    await until(() => tables[0].ledger.told > Math.max(move, before) || tables[0].isOver(), 'the next kill')
    await sleep(random() * 15)
    if (aims[index]) await playUntil(tables, (state) => openDeals(state).includes(aims[index]))
    await crash(evening)
  }

  await playUntil(tables, () => false)
  await audit(evening)
}

/** Waits until some game's state `fits`, or all are over. A slow machine may take its time, as long as they move. */
async function playUntil(tables, fits) {
  const moves = () => tables.reduce((sum, { ledger }) => sum + ledger.told, 0)
  const isDone = () =>
    tables.some(({ ledger }) => fits(ledger.states.get(ledger.told))) || tables.every((table) => table.isOver())
  while (!isDone()) {
    const before = moves()
    await until(() => moves() > before || isDone(), 'the next move')
  }
}

async function audit({ host, tables, sabotage, totals }) {
  const saves = savedGames(host.dataDir, { history: true })
  const add = (counts) =>
    Object.entries(counts).forEach(([what, count]) => (totals[what] = (totals[what] ?? 0) + count))
  for (const table of tables) {
    const account = await table.hostsAccount()
    account.saved = saves.get(account.info.id)
    sabotage.beforeAudit?.(table, account)
    table.ledger.audit(account, table.lastUpdates())
    add({ games: 1, moves: account.update.moves, ...table.ledger.replay(account) })
    for (const { counts, joins, httpLines } of table.players) add({ ...counts, rejoins: joins, httpLines })
    for (const { type } of account.history.flat())
      if ([...DEAL_EVENTS, ...STAGE_EVENTS].includes(type)) add({ [type]: 1 })
    totals.faults.push(...table.ledger.faults)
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
  const states = [...savedGames(evening.host.dataDir, { history: false }).values()].map(({ state }) => state)
  countHit(evening.totals, 'kills', [...new Set(states.flatMap((state) => openDeals(state)))])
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
