import { expect, test } from 'vitest'
import { checkBalance, tally } from '../../../src/engine/board/balance'
import { CORNERS } from '../../../src/engine/board/layout'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'

const setup = (board) => ({ board, rules: { ...CLASSIC_RULES, roundLimit: 30 }, players: 4, games: 10 })

test('it tells its progress and the length of each game, and gives the same result again', () => {
  const progress = []
  const balance = checkBalance(setup(standardBoard()), (played) => progress.push(played))
  expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
  expect(balance).toMatchObject({ rounds: Array(10).fill(30), unfinished: 0 })
  expect(checkBalance(setup(standardBoard()))).toEqual(balance)
})

test('a group that every card leads to is hit most and pays back, and one that nobody can afford earns nothing', () => {
  const board = standardBoard()
  for (const card of [...board.chance, ...board.luck]) card.effect = { kind: 'advanceTo', tile: 12 }
  board.tiles[13].price = 100_000
  const { tiles } = checkBalance(setup(board))
  expect(tiles[12].hits).toBe(Math.max(...tiles.map(({ hits }) => hits)))
  expect(tiles[12].earned).toBeGreaterThan(tiles[12].spent)
  expect(tiles[12].spent).toBeGreaterThanOrEqual(10 * board.tiles[12].price)
  expect(tiles[13]).toMatchObject({ spent: 0, earned: 0 })
  expect(tiles[CORNERS.jail].hits).toBeGreaterThan(tiles[CORNERS.goToJail].hits)
})

test('a group costs what the bank kept: picks, winning bids, levels less those sold, and interest', () => {
  const board = standardBoard()
  const tiles = board.tiles.map(() => ({ hits: 0, spent: 0, earned: 0 }))
  const spentAfter = (type, more) => (tally(board, tiles, { type, seat: 0, tile: 33, ...more }), tiles[33].spent)
  expect(spentAfter('biasPicked', { pops: 400 })).toBe(400)
  expect(spentAfter('bidPlaced', { bid: 200 })).toBe(400)
  expect(spentAfter('auctionWon', { pops: 240 })).toBe(640)
  expect(spentAfter('levelBuilt', { pops: 200 })).toBe(840)
  expect(spentAfter('levelSold', { pops: 100 })).toBe(740)
  expect(spentAfter('groupMortgaged', { pops: 200 })).toBe(740)
  expect(spentAfter('groupRedeemed', { pops: 220 })).toBe(760)
  spentAfter('debtOpened', { due: 180 })
  spentAfter('rentPaid', { pops: 180, due: 180 })
  expect(tiles[33]).toEqual({ hits: 0, spent: 760, earned: 180 })
})

test('a board on which nobody can afford anything has no game length', () => {
  const board = standardBoard()
  for (const tile of board.tiles) if (tile.kind === 'group') tile.price = 100_000
  expect(checkBalance(setup(board))).toMatchObject({ rounds: [], withoutBuying: 10, groupsBought: 0 })
  expect(checkBalance(setup(standardBoard())).groupsBought).toBeGreaterThan(15)
})

test('a group earns its concerts and what a label pays, and costs nothing more when it is poached or goes viral', () => {
  const board = standardBoard()
  const tiles = board.tiles.map(() => ({ hits: 0, spent: 0, earned: 0 }))
  const events = [
    { type: 'concertPaid', to: 1, pops: 90, due: 90 },
    { type: 'rentPaid', owner: 1, pops: 180, due: 180, label: { paid: 100, owed: 150 } },
    { type: 'groupPoached', from: 1, pops: 600 },
    { type: 'levelGiven', level: 1 },
  ]
  for (const event of events) tally(board, tiles, { seat: 0, tile: 33, ...event })
  expect(tiles[33]).toEqual({ hits: 0, spent: 0, earned: 270 })
})

test('Party games are played through their shows to the end', () => {
  const balance = checkBalance({ board: standardBoard(), rules: PRESETS.party, players: 4, games: 3 })
  expect(balance).toMatchObject({ rounds: [12, 12, 12], unfinished: 0 })
})
