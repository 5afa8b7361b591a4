import { describe, expect, test } from 'vitest'
import { groupsOf } from '../../../src/engine/board/groups'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { seededRandom } from '../../../src/engine/bots/random'
import { netWorth } from '../../../src/engine/rules/net-worth'
import { setOf } from '../../../src/engine/rules/sets'
import { holdingsOf } from '../../../src/engine/state'
import { bestDeal, HAGGLING } from './offers'
import { oddBoard, situation } from './situation'

const RULES = [HAGGLING.party, HAGGLING.mogul, { trading: true }, { trading: true, sets: true, knockout: true }]
const BOARDS = [
  ['the standard board', {}],
  ['prices of 1', { price: 1 }],
  ['prices of 100,000', { price: 100_000 }],
  ['one colour', { colour: 'pink' }],
  ['cards that all jail', { effect: { kind: 'goToJail' } }],
]
const TRADES_IN_A_CHAIN = 12

/** A bot in seat 0 and two rich partners, who share every group of a few neighbouring colours at random. */
function anyTable(board, rules, roll) {
  const groups = {}
  const first = roll(16)
  for (const { tile } of groupsOf(board).slice(first, first + 7)) {
    const level = roll(2) * roll(6)
    groups[tile] = { owner: roll(3), level, mortgaged: rules.debts && level === 0 && roll(3) === 0 }
  }
  const players = [5, 60, 60].map((prices) => ({ position: roll(26), pops: prices * board.tiles[33].price }))
  return situation({ players, groups, board, rules, round: 2 })
}

/** By how much a trade must raise the bot's net worth, given the sets that it changes. */
function leastGain(before, after) {
  if (!before.rules.sets) return 1
  const sets = groupsOf(before.board).flatMap(({ tile }) =>
    setOf(before.board, tile)[0] === tile ? [setOf(before.board, tile)] : [],
  )
  return sets.reduce((gain, set) => {
    const price = set.reduce((sum, tile) => sum + before.board.tiles[tile].price, 0)
    const [had, has] = [before, after].map(({ state }) => set.filter((tile) => state.groups[tile]?.owner === 0).length)
    const lost = Number(had === set.length) - Number(has === set.length)
    const handedOver = had > 0 && has === 0 && set.every((tile) => after.state.groups[tile])
    return gain + price * (0.75 * lost + 0.5 * Number(handedOver))
  }, 1)
}

// Two partners take turns to haggle each swap down to the last pop, while the rounds go by.
describe.each(BOT_LEVELS)('no chain of trades milks %s', (level) => {
  test.each(BOARDS)('on %s', (name, oddity) => {
    const random = seededRandom(`${level} ${name}`)
    const roll = (sides) => Math.floor(random() * sides)
    const tilesOf = (game, seat) => holdingsOf(game.state, seat).map(({ tile }) => tile)
    let deals = 0
    for (const rules of RULES) {
      let game = anyTable(oddBoard(oddity), rules, roll)
      const popsWith = new Map([[`${tilesOf(game, 0)}`, game.state.players[0].pops]])
      for (let step = 0; step < TRADES_IN_A_CHAIN; step++) {
        const from = 1 + roll(2)
        const [give, get] = [from, 0].map((seat) => tilesOf(game, seat).filter(() => roll(2) === 0))
        const deal = give.length + get.length > 0 && bestDeal(level, game, give, get, from)
        if (!deal) continue
        deals++
        expect(netWorth(deal.game, 0) - netWorth(game, 0)).toBeGreaterThanOrEqual(leastGain(game, deal.game))
        game = deal.game
        const [holds, { pops }] = [`${tilesOf(game, 0)}`, game.state.players[0]]
        expect(pops).toBeGreaterThan(popsWith.get(holds) ?? -1)
        popsWith.set(holds, pops)
        game.state.round += 1
      }
    }
    expect(deals).toBeGreaterThan(TRADES_IN_A_CHAIN)
  })
})
