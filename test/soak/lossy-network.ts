import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { startScreen, startStation } from '../network/station'
import { until } from './until'

const LOSS = 'numgen random mod 100 < 20'
const EVERYTHING = ''
const NOTHING = 'meta length 0'
const PARTITION_MS = 30_000
const SEATS = 3
const PATIENCE_MS = 900_000

/** A game whose players reach the host through 20 % loss each way, and for 30 s not at all. */
export async function lossyNetwork(lan, { rounds, seed }) {
  const phones = lan.addComputer('192.168.8.20')
  const [station, screen] = await Promise.all([startStation(lan.addComputer('192.168.8.10')), startScreen(phones)])
  const { invite } = await station.openRoom('private')
  await station.asOwner({ type: 'configure', rules: { firstLap: false, roundLimit: rounds } })
  await screen('seatTable', { hosts: [new URL(invite.link).host], code: invite.code, seats: SEATS, seed })

  const ends = [station.computer, phones]
  let dropped = 0
  const dropFromNowOn = (match) => {
    for (const end of ends) {
      dropped += end.dropped()
      end.drop(match)
    }
  }
  const progressed = (condition, what) =>
    until(async () => condition(await sleep(100).then(() => screen('progress'))), what, PATIENCE_MS)

  for (const end of ends) end.drop(LOSS)
  const began = performance.now()
  await station.asOwner({ type: 'start' })
  await progressed(({ moves }) => moves >= SEATS, 'the first moves')
  dropFromNowOn(EVERYTHING)
  await sleep(PARTITION_MS)
  const cutOff = await screen('progress')
  assert(!cutOff.over && !cutOff.inside.includes(true), 'The partition did not cut the players off in mid-game')
  dropFromNowOn(LOSS)
  await progressed(({ over }) => over, 'the end of the game')
  const seconds = Math.round((performance.now() - began) / 1000)

  dropFromNowOn(NOTHING)
  const { faults, moves, lastAcknowledged, rejoins } = await screen('audit')
  assert.deepEqual(faults, [])
  assert(lastAcknowledged > cutOff.moves, 'No player made a move after the partition')
  return { seats: SEATS, rounds, moves, seconds, packetsDropped: dropped, rejoins }
}
