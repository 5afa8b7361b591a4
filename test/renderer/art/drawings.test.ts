import { expect, test } from 'vitest'
import { h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { REACTIONS, TOKENS } from '../../../src/protocol/room-view'
import { cardPicture } from '../../../src/renderer/kit/art/card-pictures'
import LogoArt from '../../../src/renderer/kit/art/LogoArt.vue'
import ReactionArt from '../../../src/renderer/kit/art/ReactionArt.vue'
import StageBackdrop from '../../../src/renderer/kit/art/StageBackdrop.vue'
import TileArt from '../../../src/renderer/kit/art/TileArt.vue'
import TokenArt from '../../../src/renderer/kit/art/TokenArt.vue'

const board = standardBoard()
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match)

test.each([
  ['the logo', LogoArt, {}],
  ['the stage', StageBackdrop, {}],
  ...TOKENS.map((token) => [token, TokenArt, { token }]),
  ...REACTIONS.map((reaction) => [reaction, ReactionArt, { reaction }]),
  ...['start', 'jail', 'parking', 'goToJail', 'chance', 'luck'].map((kind) => [kind, TileArt, { kind }]),
])('each copy of %s paints with its own ids, so that another may be hidden', async (_, drawing, props) => {
  const page = await renderToString(h('main', [h(drawing, props), h('hr'), h(drawing, props)]))
  const ids = found(page, / id="([^"]+)"/g)
  expect(new Set(ids).size).toBe(ids.length)
  expect(page).not.toMatch(/NaN|undefined/)
  for (const copy of page.split('<hr>')) {
    const used = found(copy, /url\(#([^)]+)\)/g)
    expect(used).not.toEqual([])
    expect(found(copy, / id="([^"]+)"/g)).toEqual(expect.arrayContaining(used))
  }
})

test('each standard card has a picture of its own', () => {
  const pictures = ['chance', 'luck'].flatMap((deck) => board[deck].map((card) => cardPicture(deck, card)))
  expect(new Set(pictures).size).toBe(25)
})

test('a rewritten card is pictured by its effect', () => {
  const [flight] = board.chance
  const rewritten = (card, effect) => cardPicture('chance', { ...card, title: { da: 'Ny', en: 'New' }, effect })
  expect(rewritten(flight, flight.effect)).not.toBe(cardPicture('chance', flight))
  expect(rewritten(flight, { kind: 'pay', pops: 5 })).toBe(rewritten({ id: 'constructor' }, { kind: 'pay', pops: 9 }))
  expect(rewritten(flight, { kind: 'pay', pops: 5 })).not.toBe(rewritten(flight, { kind: 'gain', pops: 5 }))
})
