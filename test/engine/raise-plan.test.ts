import fc from 'fast-check'
import { expect, test } from 'vitest'
import { actionsFor } from '../../src/engine/actions'
import { standardBoard } from '../../src/engine/board/standard-board'
import { decide } from '../../src/engine/decide'
import { raisePlan } from '../../src/engine/raise-plan'
import { rentAt } from '../../src/engine/rules/rent'
import { runs } from '../support/thorough'
import { table } from './rules/table'

const rules = { debts: true, sets: true }
const planFor = (groups, missing) => raisePlan(table({ rules, groups }).view, 0, missing).commands

test('the smallest mortgage that will do comes before any sale', () => {
  const groups = { 1: { owner: 0 }, 5: { owner: 0 }, 12: { owner: 0, level: 3 }, 33: { owner: 0 } }
  expect(planFor(groups, 50)).toEqual([{ type: 'mortgage', tile: 5 }])
  expect(planFor(groups, 0)).toEqual([])
})

test('a level is sold sooner than a set with a high rent is broken', () => {
  const groups = { 12: { owner: 0, level: 1 }, 31: { owner: 0 }, 33: { owner: 0, level: 5 } }
  expect(planFor(groups, 30)).toEqual([{ type: 'sell', tile: 12 }])
})

/** The least loss over every order of legal sales and mortgages, measured on the games that they lead to. */
function leastLoss(start, missing) {
  const tiles = Object.keys(start.state.groups).map(Number)
  const lossOf = (game) =>
    tiles.reduce((loss, tile) => {
      const { price } = game.board.tiles[tile]
      const [was, is] = [start.state.groups[tile], game.state.groups[tile]]
      const rebuilding = (was.level - is.level) * Math.ceil(Math.ceil(price / 2) / 2)
      const interest = is.mortgaged ? Math.ceil(Math.floor(price / 2) / 10) : 0
      return loss + rebuilding + interest + rentAt(start, tile) - rentAt(game, tile)
    }, 0)
  const seen = new Set()
  const search = (game) => {
    const key = JSON.stringify(game.state.groups)
    if (seen.has(key)) return Infinity
    seen.add(key)
    if (game.state.players[0].pops >= missing) return lossOf(game)
    const ways = actionsFor(game, 0).filter(({ type }) => type === 'sell' || type === 'mortgage')
    return Math.min(...ways.map((command) => search(decide(game, 0, command).game)))
  }
  return { least: search(start), lossOf }
}

test('no other sales and mortgages raise the pops at less loss', () => {
  const held = fc.subarray([1, 10, 12, 31, 33], { minLength: 3 })
  const levels = fc.array(fc.nat(2), { minLength: 5, maxLength: 5 })
  const property = fc.property(held, levels, fc.integer({ min: 1, max: 700 }), (tiles, levels, missing) => {
    const groups = Object.fromEntries(tiles.map((tile, index) => [tile, { owner: 0, level: levels[index] }]))
    const game = table({ rules, players: [{ pops: 0 }, {}], groups })
    const { least, lossOf } = leastLoss(game.view, missing)
    fc.pre(least < Infinity)
    const plan = raisePlan(game.view, 0, missing)
    for (const { type, tile } of plan.commands) game.play(0, type, { tile })
    expect(game.pops()[0]).toBeGreaterThanOrEqual(missing)
    expect([plan.raised, plan.loss, lossOf(game.view)]).toEqual([game.pops()[0], least, least])
  })
  fc.assert(property, { seed: 2026, numRuns: runs(60) })
})

test('a debt is raised on a board with the highest prices and a single colour', () => {
  const board = standardBoard()
  const groups = {}
  board.tiles.forEach((group, tile) => {
    if (group.kind !== 'group') return
    Object.assign(group, { price: 100_000 - (33 - tile) * 2711, colour: tile === 33 ? 'red' : 'mint' })
    groups[tile] = { owner: tile === 33 ? 1 : 0, level: 5 }
  })
  const game = table({ board, rules, players: [{ position: 30 }, {}], groups })
  game.roll(1, 2)
  for (const { type, tile } of raisePlan(game.view, 0).commands) game.play(0, type, { tile })
  expect([game.state.debt, game.pops()[1]]).toEqual([undefined, 1500 + 185_000])
})
