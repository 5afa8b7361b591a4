import { describe, expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { streamKey } from '../../../src/engine/dice/stream'
import { initialState } from '../../../src/engine/game'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'
import { TOKENS } from '../../../src/protocol/room-view'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { stagingOf } from '../../../src/renderer/screens/tv/moment-words'
import { momentOf } from '../../../src/renderer/game/moments/moments'
import { RunningOrder } from '../../../src/renderer/game/moments/running-order'

const board = standardBoard()

function viewOf({ pops = [1000, 1000, 1000], rules = CLASSIC_RULES, ...more } = {}) {
  const state = { ...initialState(pops.length, rules), ...more }
  pops.forEach((amount, seat) => (state.players[seat].pops = amount))
  return { board, rules, state }
}

const rent = (pops, due = pops, seat = 0, owner = 1) => ({ type: 'rentPaid', seat, owner, tile: 33, pops, due })
const turn = (seat, round) => ({ type: 'turnStarted', seat, round })
const walk = { type: 'moved', seat: 0, from: 0, to: 4, steps: 4 }
const sizeOf = (event, view) => momentOf(event, view)?.size ?? 'glance'

describe('a moment', () => {
  test.each([
    [6, 6, 1000, 'glance'],
    [6, 6, 6, 'glance'],
    [0, 435, 0, 'glance'],
    [199, 199, 1000, 'glance'],
    [200, 200, 1000, 'large'],
    [435, 435, 9000, 'large'],
    [28, 435, 28, 'large'],
    [499, 499, 1000, 'large'],
    [500, 500, 1000, 'full'],
    [120, 435, 120, 'full'],
  ])('paying %i of a rent of %i out of %i is a %s', (pops, due, had, size) => {
    expect(sizeOf(rent(pops, due), viewOf({ pops: [had, 0] }))).toBe(size)
  })

  test('of the pot grows with the pot', () => {
    const sizes = [49, 50, 299, 300].map((pops) => sizeOf({ type: 'potTaken', seat: 0, pops }, viewOf({ pot: pops })))
    expect(sizes).toEqual(['glance', 'large', 'large', 'full'])
  })

  test('is made of level five alone, and grows with its rent', () => {
    const built = (tile, level) =>
      momentOf(
        { type: 'levelBuilt', seat: 0, tile, level, pops: 1 },
        viewOf({ groups: { [tile]: { owner: 0, level: level - 1 } } }),
      )
    expect(built(33, 4)).toBeNull()
    expect(built(1, 5)).toMatchObject({ type: 'topLevel', rent: 111, size: 'large' })
    expect(built(33, 5)).toMatchObject({ type: 'topLevel', rent: 740, size: 'full' })
  })

  test('is made of the group that completes a set, where sets count', () => {
    const [groups, bought] = [{ 1: { owner: 0, level: 0 } }, { type: 'groupBought', seat: 0, tile: 2, pops: 70 }]
    const mint = board.tiles.flatMap(({ colour }, tile) => (colour === board.tiles[1].colour ? tile : []))
    for (const tile of mint.filter((each) => each !== 2)) groups[tile] = { owner: 0, level: 0 }
    expect(momentOf(bought, viewOf({ groups, rules: PRESETS.party }))).toEqual({
      type: 'set',
      seat: 0,
      tiles: mint,
      size: 'full',
    })
    expect(momentOf(bought, viewOf({ rules: PRESETS.party }))).toBeNull()
    expect(momentOf(bought, viewOf({ groups }))).toBeNull()
  })

  test('tells in what place someone goes out', () => {
    const out = { type: 'wentBankrupt', seat: 1, reason: 'knockout', pops: 0 }
    expect(momentOf(out, viewOf())).toMatchObject({ place: 3, size: 'full' })
  })

  test('announces the last round of a game on time', () => {
    expect(momentOf({ type: 'lastRoundCalled' }, viewOf({ rules: PRESETS.quick }))).toMatchObject({
      type: 'finalRounds',
      left: 1,
    })
  })
})

describe('the running order', () => {
  const orderIn = (round) => new RunningOrder(viewOf({ pops: [1010, 1000, 1000], round }))
  const newLeader = { type: 'leader', seat: 1, size: 'full' }

  test('clears the stage once a token has walked, and before a card', () => {
    const card = { type: 'cardDrawn', seat: 0, deck: 'chance', card: board.chance[0].id }
    const roll = { type: 'diceRolled', seat: 0, roll: 0, dice: [1, 3] }
    expect(orderIn(5).follow([roll, walk]).at(0)).toEqual({ at: 2, moment: null })
    expect(orderIn(5).follow([card])).toEqual([{ at: 0, moment: null }])
  })

  test('crowns a new leader after the move, or inside the scene that did it', () => {
    expect(orderIn(5).follow([rent(20)])).toEqual([{ at: 1, moment: newLeader }])
    expect(orderIn(5).follow([rent(600)])).toMatchObject([
      { at: 0, moment: { type: 'rentPaid', also: { type: 'leader', seat: 1 } } },
    ])
  })

  test('makes nothing of a draw, or of a lead that has just changed hands', () => {
    expect(orderIn(5).follow([rent(5)])).toEqual([])
    expect(orderIn(2).follow([rent(20)])).toEqual([])
    const order = orderIn(5)
    order.follow([rent(20)])
    expect(order.follow([rent(40, 40, 1, 0)])).toEqual([])
    expect(order.follow([turn(0, 7), rent(40)])).toEqual([{ at: 2, moment: newLeader }])
  })

  test.each(['party', 'mogul'])(
    'of a whole game of %s counts three rounds down, and has words for it all',
    (preset) => {
      const [rules, seed] = [{ ...PRESETS[preset], roundLimit: 15 }, 'a'.repeat(64)]
      const players = TOKENS.slice(0, 6).map((token) => ({ name: token, token }))
      const order = new RunningOrder({ board, rules, state: initialState(6, rules) })
      const played = selfPlay({ strategies: Array(6).fill('normal'), board, rules, seed, diceKey: streamKey(seed, []) })
      const moments = [...played].flatMap(({ events }) => order.follow(events).flatMap(({ moment }) => moment ?? []))
      expect(moments.flatMap(({ type, left }) => (type === 'finalRounds' ? left : []))).toEqual([3, 2, 1])
      for (const language of ['da', 'en']) {
        i18n.global.locale.value = language
        for (const moment of moments) {
          const { title, caption } = stagingOf(moment, { board, rules, players })
          expect(`${title} ${caption}`).not.toMatch(/tv\.|undefined|\{|^ | $/)
        }
      }
    },
  )
})
