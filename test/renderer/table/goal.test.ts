// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { groupsOf } from '../../../src/engine/board/groups'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'
import { hasStoodStill } from '../../../src/engine/record/stood-still'
import { goalText } from '../../../src/renderer/game/banners/goal-text'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { pass, press } from '../../support/hands'
import { find, mountGame, mountWithRival } from '../../support/mounted-game'

const board = standardBoard()
const GROUPS = groupsOf(board).map(({ tile }) => tile)

test.each([
  [PRESETS.classic, 'Be the last one left. Nobody is out until they give up'],
  [PRESETS.knockout, 'Be the last one left. Whoever cannot pay a rent is out.'],
  [PRESETS.party, 'Have the highest net worth after 12 rounds: pops, groups and levels, less your advance.'],
  [PRESETS.mogul, 'Be the last who can pay the rent, or have the highest net worth after 40 rounds'],
  [{ ...PRESETS.party, debts: true, timeLimit: 1 }, 'after 12 rounds or 1 minute: pops, groups and levels.'],
])('the goal follows the rules, case %#', (rules, words) => {
  i18n.global.locale.value = 'en'
  expect(goalText(rules)).toContain(words)
})

test('a player reads the goal until their first roll', async () => {
  await mountGame({ seats: ['owner', 'normal'], until: (_state, move) => move === 1, stopShort: true })
  expect(find('banner-goal').textContent).toContain('How to win: Be the last one left.')
  await press('primary-action')
  await pass(2000)
  expect(find('banner-goal')).toBeNull()
})

test('a game has stood still after five whole rounds, with no limit and no free group', () => {
  const moves = [[{ type: 'turnStarted', round: 10 }], [{ type: 'levelBuilt' }], [{ type: 'turnStarted', round: 11 }]]
  const stood = (round, rules = {}, owned = GROUPS) => {
    const groups = Object.fromEntries(owned.map((tile) => [tile, { owner: 0, level: 0 }]))
    return hasStoodStill({ board, rules: { ...CLASSIC_RULES, ...rules }, state: { round, groups } }, moves)
  }
  expect([stood(15), stood(16)]).toEqual([false, true])
  expect([stood(16, { roundLimit: 99 }), stood(16, { timeLimit: 99 }), stood(16, {}, GROUPS.slice(1))]).not.toContain(
    true,
  )
})

let busyIn
function standsStill({ round, groups, turn, players }, move, events) {
  if (move === 1 || events.some(({ type }) => type === 'levelBuilt' || type === 'groupBought')) busyIn = round
  const allIn = players.every(({ bankrupt }) => !bankrupt)
  return allIn && Object.keys(groups).length === GROUPS.length && round > busyIn + 5 && turn?.seat === 0
}

test('a continued game that stands still is finished with one tap', async () => {
  const { screen } = await mountGame({ seats: ['owner', 'normal'], until: standsStill })
  await press('do-finishNow')
  expect(screen.update.state.outcome.reason).toBe('agreed')
})

test('a dismissed offer is stored, and stays away', async () => {
  await mountGame({ seats: ['owner', 'normal'], until: standsStill })
  await press('do-decline')
  await press('primary-action')
  expect(find('banner-stoodStill')).toBeNull()
  expect(localStorage.getItem('k-popoly.dismissed')).toContain('stoodStill')
})

test('with others it is a vote, and is not offered again after a no', async () => {
  const { screen, rival } = await mountWithRival({ until: standsStill })
  await press('do-propose')
  expect(rival.room.stopVotes).toEqual([0])
  await rival.must({ type: 'voteStop', game: rival.game.id, seat: 1, agree: false })
  await pass(100)
  expect([screen.update.state.outcome, find('banner-stopWaiting'), find('banner-stoodStill')]).toEqual([
    null,
    null,
    null,
  ])
})
