// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { find, mountGame } from '../../support/mounted-game'
import { PRESETS } from '../../../src/engine/house-rules'
import { useMatch } from '../../../src/renderer/game/session/match-store'
import { pass } from '../../support/hands'
import { PLAIN_PARTY, staged } from '../../support/late-game'

const words = (testid) => find(testid)?.textContent.replace(/[\u2068\u2069]/g, '')
const names = ['Freja', 'Lumivo']

/** The person is about to buy the group that Lumivo loves. */
const buying = {
  seats: ['owner', 'normal'],
  names,
  until: staged({ players: [{ position: 16 }], turn: { offer: 16 } }),
}

async function play(command) {
  void useMatch().play(0, command)
  await pass(2000)
}

test.each(['phone', 'laptop'])('on a %s a line takes the place of the logo for a while', async (layout) => {
  await mountGame(buying, { layout })
  expect(find('rival-line')).toBeNull()
  await play({ type: 'buy' })
  expect(words('rival-line')).toBe('Lumivo: IVE are in good hands.')
  expect(document.querySelectorAll('.frame .logo')).toHaveLength(1)
  await pass(8000)
  expect(find('rival-line')).toBeNull()
})

test.each([
  ['the setting is off', buying, { botLines: false }],
  ['the bot has another name', { ...buying, names: ['Freja', 'Robert'] }, {}],
])('nothing is said when %s', async (_, game, settings) => {
  const { screen } = await mountGame(game, { settings })
  await play({ type: 'buy' })
  expect(screen.update.state.groups[16].owner).toBe(0)
  expect(find('rival-line')).toBeNull()
})

test('a screen that opens after a line does not repeat it', async () => {
  const until = (_state, _move, [event]) => event.type === 'biasPicked' && event.tile === 16 && event.seat === 0
  const { screen, saved } = await mountGame({ seats: ['owner', 'normal'], names, rules: PRESETS.party, until })
  expect(find('rival-line')).toBeNull()
  await play({ type: 'roll' })
  await pass(2000)
  expect(screen.update.moves).toBeGreaterThan(saved.moves)
  expect(find('rival-line')).toBeNull()
})

test.each([
  ['“IVE is my favourite group!”', { 16: 0 }, 1500],
  ['“It would complete my set.”', { 10: 1, 12: 0 }, 3000],
  ['“I’m short of pops.”', { 4: 1, 2: 1 }, 20],
])('an offer says %s', async (reason, owners, pops) => {
  const groups = Object.fromEntries(Object.entries(owners).map(([tile, owner]) => [tile, { owner, level: 0 }]))
  const until = staged({ players: [{}, { pops }], groups, turn: { seat: 1 } })
  await mountGame({ seats: ['owner', 'normal'], names, rules: PLAIN_PARTY, until })
  await pass(3000)
  find('trade-asked').querySelector('button').click()
  await pass(100)
  expect(words('trade-reason')).toBe(reason)
})
