// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { pass, press, RESTED_MS } from '../../support/hands'
import { find, mountGame, mountWithRival } from '../../support/mounted-game'
import { leaving } from '../../../src/renderer/game/menu/exits'
import { useRoom } from '../../../src/renderer/game/session/room-store'

const until = (_state, move) => move === 1
const told = () => ['game', 'others', 'card'].map((part) => find(`exit-${part}`).textContent).join(' ')

async function choose(way) {
  if (!find('exit-game')) for (const button of ['game-menu', 'menu-leave']) await press(button)
  document.querySelector(`input[value="${way}"]`).click()
  await pass(RESTED_MS)
  return told()
}

test('a solo player is told what each way does, and finishes at once', async () => {
  const { screen } = await mountGame({ seats: ['owner', 'normal', 'easy'], access: 'solo', until })
  expect(await choose('leave')).toMatch(/is saved.*wait in the saved game.*get it when the game is finished/)
  expect(await choose('give-up')).toMatch(/Freja.* goes bankrupt.*bots play it out.*still gets one/)
  expect(await choose('stop')).toMatch(/ends at once.*nobody to ask.*win or lose/)
  await press('stop-confirm')
  expect(screen.update.state.outcome.reason).toBe('agreed')
})

test('a host stops the game for all by leaving, and can only propose to finish', async () => {
  const { screen, rival } = await mountWithRival({ until })
  expect(await choose('leave')).toContain('It stops for everyone')
  expect(await choose('give-up')).toContain('The last one left wins at once')
  expect(await choose('stop')).toContain('One no, and you play on')
  await press('stop-confirm')
  expect([screen.update.state.outcome, rival.room.stopVotes]).toEqual([null, [0]])
})

test('at a shared screen only the chosen person gives up', async () => {
  const { screen } = await mountGame({ seats: ['owner', 'owner', 'normal'], names: ['Freja', 'Bo', 'Bot'], until })
  await choose('give-up')
  expect(await choose(1)).toMatch(/Bo.* goes bankrupt.*They play on/)
  await press('give-up-confirm')
  expect(screen.update.state.players.map(({ bankrupt }) => bankrupt)).toEqual([false, true, false])
})

test.each([
  ['a guest', [0], { game: 'seatKept', others: 'standIn', card: 'later' }],
  ['guests at one screen', [0, 1], { game: 'seatsKept', others: 'standIn', card: 'later' }],
  ['a watcher', [], { game: 'canReturn', others: 'playOn', card: 'playersOnly' }],
])('leaving is explained to %s', async (_who, seats, texts) => {
  await mountGame({ seats: ['owner', 'owner', 'owner'], until })
  const room = useRoom()
  const players = room.view.players.map((player, seat) => ({ ...player, mine: seats.includes(seat) }))
  room.view = { ...room.view, hosting: false, players }
  expect(leaving()).toEqual({ deed: 'leave', ...texts })
})
