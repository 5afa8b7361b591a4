import { deepStrictEqual } from 'node:assert'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { median } from '../../src/engine/median'
import { spawnHost } from '../../test/support/host-process'
import { givePictures, STANDARD_GROUPS } from '../../test/support/pictures'
import { printRow } from '../report'
import { CLASSIC, planGame } from './long-game'
import { MOGUL } from './long-mogul'
import { keepFetchingPictures } from './picture-traffic'
import { bareTable, boardgameIoTable, ownTable } from './tables'

const LONG_GAME = 8000
const SPAN = 800
const WARM_UP = 2000

/** The contenders take turns in blocks this long, so that a machine whose speed drifts favours none. */
const BLOCK = 100

export async function benchLatency() {
  for (const [name, style] of Object.entries({ Classic: CLASSIC, Mogul: MOGUL })) await benchGame(name, style)
  await benchWithPictures()
}

async function benchGame(name, style) {
  const host = await spawnHost()
  try {
    const plan = planGame(host.dataDir, 'long', LONG_GAME + SPAN, style)
    const shortPlan = planGame(host.dataDir, 'short', SPAN, style)
    console.log(`${name}: ${dealsIn(plan.moves.slice(WARM_UP, LONG_GAME))} in the timed commands`)
    const table = await ownTable(host, plan)
    await compareServers(table, plan)
    await compareEarlyAndLate(host, table, await ownTable(host, shortPlan))
  } finally {
    await host.stop()
  }
}

async function benchWithPictures() {
  const host = await spawnHost()
  try {
    await givePictures(host.link, STANDARD_GROUPS)
    const plan = planGame(host.dataDir, 'long', LONG_GAME)
    const table = await ownTable(host, plan)
    console.log(`Classic with ${STANDARD_GROUPS.length} pictures:`)
    const stopFetching = await keepFetchingPictures(host.link)
    await compareServers(table, plan)
    console.log(`${await stopFetching()} pictures were fetched meanwhile`)
    table.close()
  } finally {
    await host.stop()
  }
}

function dealsIn(moves) {
  const count = (type) => moves.flatMap(({ events }) => events).filter((event) => event.type === type).length
  return `${count('auctionOpened')} auctions, ${count('tradeProposed')} proposals and ${count('debtOpened')} debts`
}

async function compareServers(own, plan) {
  const [bare, rival] = [await bareTable(plan), await boardgameIoTable(plan)]
  const times = { own: [], bare: [], rival: [] }
  while (own.played < LONG_GAME) {
    const updates = []
    times.own.push(...(await own.play(BLOCK, ({ bytes }) => updates.push(Buffer.from(bytes)))))
    await bare.load(updates)
    times.bare.push(...(await bare.play(BLOCK)))
    times.rival.push(...(await rival.play(BLOCK)))
  }
  for (const other of [bare, rival]) {
    deepStrictEqual(other.heard.state, own.heard.state)
    other.close()
  }
  const [ours, ofBare, ofRival] = Object.values(times).map((all) => median(all.slice(WARM_UP)))
  printRow('command to last of six clients / boardgame.io', { ours, against: ofRival, unit: 'ms', atMost: 0.65 })
  printRow('the same / bare ws broadcast', { ours, against: ofBare, unit: 'ms', atMost: 2.5 })
}

async function compareEarlyAndLate(host, lateTable, earlyTable) {
  const savedBytes = ({ plan }) => statSync(join(host.dataDir, 'saves', plan.file)).size
  const spans = [lateTable, earlyTable].map((table) => ({ table, times: [], sent: 0, savedBefore: savedBytes(table) }))
  while (earlyTable.played < SPAN) {
    for (const span of spans)
      span.times.push(...(await span.table.play(BLOCK, ({ bytes }) => (span.sent += bytes.length))))
  }
  deepStrictEqual(lateTable.heard.state, lateTable.plan.lastState)
  const row = (what, unit, measure) => {
    const [ours, against] = spans.map(measure)
    printRow(`${what}, after 8,000 commands / first 800`, { ours, against, unit, atMost: 1.2 })
  }
  row('time a move', 'ms', ({ times }) => median(times))
  row('bytes sent a move', 'B', ({ sent }) => sent / SPAN)
  row('bytes saved a move', 'B', ({ table, savedBefore }) => (savedBytes(table) - savedBefore) / SPAN)
  for (const { table } of spans) table.close()
}
