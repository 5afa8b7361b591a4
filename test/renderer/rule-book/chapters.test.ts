import { expect, test, vi } from 'vitest'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { i18n } from '../../../src/renderer/i18n/i18n'
import CardsChapter from '../../../src/renderer/rule-book/CardsChapter.vue'
import RulesChapter from '../../../src/renderer/rule-book/RulesChapter.vue'
import TilesChapter from '../../../src/renderer/rule-book/TilesChapter.vue'

vi.mock('../../../src/renderer/settings/settings', () => ({ useSettings: () => ({ cardLanguage: 'en' }) }))

async function textOf(chapter, props) {
  const html = await renderToString(createSSRApp(chapter, props).use(i18n))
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
  expect(text).toContain('Our band Price 1,001 Each level 501 Rent at level 0 101 1 451 2 801 3 1,152 4 1,502 5 1,852')
  expect(text).toContain('This game has no pot.')
})

test('the cards are those of the given board, each with its effect line', async () => {
  const board = standardBoard()
  board.luck[0].effect = { kind: 'move', steps: -3 }
  const text = await textOf(CardsChapter, { board, rules: CLASSIC_RULES })
  for (const card of [...board.chance, ...board.luck]) expect(text).toContain(card.title.en)
  expect(text).toContain('You win the biggest award of the year. Move 3 tiles back.')
})
