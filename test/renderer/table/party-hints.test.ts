// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { find, mountGame } from '../../support/mounted-game'
import { PRESETS } from '../../../src/engine/house-rules'
import { useRoom } from '../../../src/renderer/game/session/room-store'
import { pass, press, RESTED_MS } from '../../support/hands'
import { staged } from '../../support/late-game'

const settings = { speed: 'instant' }
const twoHere = { seats: ['owner', 'owner'], rules: PRESETS.party }

test('the first backstage card is explained as it is drawn, and read out', async () => {
  const until = staged({ round: 1, turn: { seat: 1 } })
  await mountGame({ ...twoHere, until }, { settings })
  await pass(RESTED_MS)
  await press('primary-action')
  await pass(RESTED_MS)
  expect(find('hint').textContent).toContain('Play one a turn, before you roll, or keep up to 3.')
  expect(find('announcer').textContent).toMatch(/Freja. drew the backstage card “[\w ]+”\./)
})

test('someone who is back after a stand-in is told of their advance', async () => {
  const until = staged({ round: 1, turn: { seat: 1 }, players: [{}, { advance: 450 }] })
  const { screen } = await mountGame({ ...twoHere, until }, { settings })
  const player = screen.room.players[1].id
  void useRoom().tell({ type: 'standIn', player, on: true })
  await pass(10_000)
  void useRoom().tell({ type: 'standIn', player, on: false })
  await pass(RESTED_MS)
  expect(document.body.textContent).toMatch(/Your advance from the label is .?450 pops/)
})
