import { expect, test, vi } from 'vitest'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CLASSIC_RULES, houseRulesSchema, presetOf, PRESETS } from '../../../src/engine/house-rules'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import CardsChapter from '../../../src/renderer/game/rule-book/CardsChapter.vue'
import HouseRulesChapter from '../../../src/renderer/game/rule-book/HouseRulesChapter.vue'
import HouseRulesSummary from '../../../src/renderer/game/rule-book/HouseRulesSummary.vue'
import RulesChapter from '../../../src/renderer/game/rule-book/RulesChapter.vue'
import TilesChapter from '../../../src/renderer/game/rule-book/TilesChapter.vue'

vi.mock('../../../src/renderer/kit/settings/settings', () => ({ useSettings: () => ({ cardLanguage: 'en' }) }))

async function textOf(chapter, props) {
  const html = await renderToString(createSSRApp(chapter, { board: standardBoard(), ...props }).use(i18n))
  return html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ')
}

test('there are twelve rules, and all but Money have a ruling', async () => {
  const text = await textOf(RulesChapter, { rules: CLASSIC_RULES })
  expect(text).toContain('12. Winner')
  expect(text.match(/Ruling:/g)).toHaveLength(11)
  for (const fact of ['2 to 6 players', '1,500 pops', '200 pops', 'up to 5', 'pay 50 pops'])
    expect(text).toContain(fact)
  expect(text).not.toContain('In this game')
})

test('a house rule stands beside the rule that it changes', async () => {
  const text = await textOf(RulesChapter, { rules: { ...CLASSIC_RULES, startingPops: 3000 } })
  expect(text).toContain('In this game: Everyone begins with 3,000 pops. 3. First lap')
})

test('the tiles are those of the given board, with the build cost and each rent', async () => {
  const board = standardBoard()
  Object.assign(board.tiles[1], { name: 'Our band', price: 1001 })
  const text = await textOf(TilesChapter, { board, rules: { ...CLASSIC_RULES, pot: false } })
  expect(text).toContain(
    'Our band Price 1,001 Each level 501 Rent at level 0 101 1 Debut 451 2 Hit 801 3 Album 1,152 4 Tour 1,502 5 Daesang 1,852',
  )
  expect(text).toContain('This game has no pot.')
})

test('the cards are those of the given board, each with its effect line', async () => {
  const board = standardBoard()
  board.luck[0].effect = { kind: 'move', steps: -3 }
  const text = await textOf(CardsChapter, { board, rules: CLASSIC_RULES })
  for (const card of [...board.chance, ...board.luck]) expect(text).toContain(card.title.en)
  expect(text).toContain('You win the biggest award of the year. Move 3 tiles back.')
})

test.each([
  ['auctions', ['no auctions', 'not auctioned'], 'Ten seconds of silence is a pass'],
  ['sets', ['colour sets'], 'doubled after it is rounded'],
  ['trading', ['trades'], 'a new one replaces it'],
  ['debts', ['ways to mortgage', 'You never pay more than you have'], 'A mortgaged group cannot be built on'],
  ['knockout', ['You never pay more than you have'], 'you pay what you have and are bankrupt'],
  ['bias', [], 'The tile keeps your heart'],
  ['comeback', [], 'the quarter is rounded down'],
  ['shows', [], 'up to 200 pops, by the share of your rivals that you beat, and up to 400 pops in the last show'],
  ['backstage', [], 'unless you hold 3'],
  ['advance', ['You never pay more than you have'], 'can take your net worth below 0'],
])('with %s on, the book explains it and no longer denies it', async (rule, denials, explanation) => {
  const classic = await textOf(RulesChapter, { rules: CLASSIC_RULES })
  const changed = await textOf(RulesChapter, { rules: { ...CLASSIC_RULES, [rule]: true } })
  expect(denials.filter((denial) => classic.includes(denial) && !changed.includes(denial))).toEqual(denials)
  expect([classic.includes(explanation), changed.includes(explanation)]).toEqual([false, true])
})

test('under debts nothing is said to be missing, and knockout does not contradict them', async () => {
  const text = await textOf(RulesChapter, { rules: { ...PRESETS.mogul, knockout: true } })
  expect(text).not.toMatch(/there are no|you pay what you have and are bankrupt/)
})

test('a limit is told with its number beside the rule that it changes, and without one where there is none', async () => {
  const party = await textOf(RulesChapter, { rules: PRESETS.party })
  expect(party).toContain('In this game: You may build at most 2 levels in one turn, over all your groups. 9. Doubles')
  expect(party).toMatch(/4\. Your turn .* at most 400 pops more than you give.* 5\. Start/)
  expect(await textOf(HouseRulesChapter, { rules: CLASSIC_RULES })).toContain(
    'Build limit None The most levels that you may build in one turn.',
  )
})

test.each(['debts', 'knockout'])('under %s the advance changes no rule, and the book says so', async (rule) => {
  const rules = { ...PRESETS.party, [rule]: true }
  const text = await textOf(RulesChapter, { rules })
  expect(text).toContain('It does nothing under Debts or Knockout.')
  expect(text).not.toContain('Your label pays the rent that you cannot')
  expect(await textOf(HouseRulesSummary, { rules })).not.toContain('Advance')
  expect(await textOf(HouseRulesSummary, { rules: PRESETS.party })).toContain('Advance')
})

test('the six backstage cards are in the book of a game that has them', async () => {
  const text = await textOf(CardsChapter, { rules: PRESETS.party })
  for (const card of ['Perfect choreo', 'Viral hit', 'Concert', 'Poach', 'Bodyguard', 'Fan war'])
    expect(text).toContain(card)
  expect(text).toContain('its owner’s bias and a whole colour are safe')
  expect(await textOf(CardsChapter, { rules: PRESETS.mogul })).not.toContain('Backstage')
})

test('the Party of 1.0.0 is not called Party, and is summed up by its own rules', async () => {
  const deals = { bias: true, sets: true, auctions: true, trading: true, comeback: true }
  const rules = houseRulesSchema.parse({ ...deals, firstLap: false, roundLimit: 15 })
  expect(presetOf(rules)).toBeUndefined()
  expect((await textOf(HouseRulesSummary, { rules })).trim()).toBe(
    'First lap: Off Round limit: 15 rounds Bias Sets Auctions Trading Comeback',
  )
})
