import { expect, test, vi } from 'vitest'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import CardsChapter from '../../../src/renderer/game/rule-book/CardsChapter.vue'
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
