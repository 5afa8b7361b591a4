import { describe, expect, test } from 'vitest'
import { stateAfter } from '../../../src/engine/apply-event'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { initialState } from '../../../src/engine/game'
import { CLASSIC_RULES } from '../../../src/engine/house-rules'
import { awardsOf } from '../../../src/engine/record/awards'
import { rollStatistics } from '../../../src/engine/record/roll-statistics'
import { standingsOf } from '../../../src/engine/record/standings'
import { timelineOf } from '../../../src/engine/record/timeline'
import { fairGame } from './fair-game'

const gameOf = (...moves) => ({ board: standardBoard(), rules: CLASSIC_RULES, players: [0, 1, 2, 3], moves })
const rent = (seat, owner, tile, pops) => ({ type: 'rentPaid', seat, owner, tile, pops, due: 999 })
const turn = (seat, round) => ({ type: 'turnStarted', seat, round })
const out = (seat) => ({ type: 'wentBankrupt', seat, reason: 'resigned', pops: 0 })
const rolled = (seat, ...dice) => ({ type: 'diceRolled', seat, roll: 0, dice })

describe('the timeline', () => {
  test('has the state after any number of moves, in any order of asking', () => {
    const game = fairGame()
    const { stateAt } = timelineOf(game)
    for (let count = game.moves.length; count >= 0; count--) {
      expect(stateAt(count)).toEqual(stateAfter(initialState(3, game.rules), game.moves.slice(0, count).flat()))
    }
  })

  test('has the start and the end of each round, with groups at what they cost', () => {
    const bought = { type: 'groupBought', seat: 0, tile: 1, pops: 60 }
    const { rounds, exits } = timelineOf(gameOf([bought], [rent(1, 0, 1, 6)], [turn(0, 2)], [out(2)]))
    expect(rounds).toEqual([
      { moves: 0, worth: [1500, 1500, 1500, 1500] },
      { moves: 3, worth: [1506, 1494, 1500, 1500] },
      { moves: 4, worth: [1506, 1494, 0, 1500] },
    ])
    expect(exits).toEqual([null, null, { round: 2, move: 3 }, null])
    expect(timelineOf(fairGame()).rounds).toHaveLength(1 + 15)
  })
})

describe('the standings', () => {
  function places(game) {
    const { stateAt, exits } = timelineOf(game)
    return standingsOf({ board: game.board, state: stateAt(Infinity) }, exits).map(({ seat, place }) => [seat, place])
  }

  test('let equals share a place', () => {
    const game = gameOf([rent(0, 1, 1, 100)], [rent(0, 3, 1, 100)])
    expect(places(game)).toEqual([
      [1, 1],
      [3, 1],
      [2, 3],
      [0, 4],
    ])
  })

  test('put a player with nothing above the bankrupt, and those by how long they lasted', () => {
    const game = gameOf([rent(3, 0, 1, 1500)], [out(1)], [out(2)], [out(0)])
    expect(places(game)).toEqual([
      [3, 1],
      [0, 2],
      [2, 3],
      [1, 4],
    ])
  })
})

describe('the awards', () => {
  test('count the rent that was really paid: once, by group and by payer', () => {
    expect(
      awardsOf(gameOf([rent(0, 1, 1, 90)], [rent(3, 2, 2, 60)], [rent(3, 2, 2, 50)], [rent(0, 1, 4, 30)])),
    ).toEqual([
      { kind: 'biggestRent', seats: [1], amount: 90, tile: 1 },
      { kind: 'bestGroup', seats: [2], amount: 110, tile: 2 },
      { kind: 'biggestFan', seats: [0], amount: 120 },
    ])
  })

  test('count the turns begun in jail', () => {
    const jailed = (seat) => ({ type: 'jailed', seat, reason: 'tile' })
    const freed = { type: 'jailLeft', seat: 1, by: 'doubles', pops: 0 }
    const game = gameOf([jailed(1), jailed(2)], [turn(1, 1)], [freed], [turn(2, 1)], [turn(1, 2)], [turn(2, 2)])
    expect(awardsOf(game)).toEqual([{ kind: 'mostJail', seats: [2], amount: 2 }])
  })

  test('honour a bias, trades on either side, the highest winning bid, comebacks and debts', () => {
    const won = (seat, tile, pops) => [
      { type: 'auctionOpened', seat: 0, tile },
      { type: 'auctionWon', seat, tile, pops },
    ]
    const traded = (from, seat, trade) => {
      const terms = { trade, give: { tiles: [], pops: 1 }, get: { tiles: [], pops: 1 } }
      return [
        { type: 'tradeProposed', seat: from, to: seat, ...terms },
        { type: 'tradeAccepted', seat, from, ...terms },
      ]
    }
    const comeback = (seat, pops) => ({ type: 'comebackPaid', seat, pops })
    const game = gameOf(
      [{ type: 'biasPicked', seat: 1, tile: 33, pops: 400 }],
      [{ type: 'debtOpened', seat: 0, owner: 1, tile: 33, due: 40 }],
      [rent(0, 1, 33, 40), rent(0, 1, 1, 90), rent(0, 2, 33, 70), rent(3, 1, 33, 40)],
      [...won(2, 1, 50), ...won(3, 2, 70), ...won(2, 4, 60)],
      [...traded(0, 1, 0), ...traded(1, 2, 1)],
      [comeback(0, 30), comeback(3, 50), comeback(0, 30)],
    )
    expect(awardsOf(game).slice(1, 6)).toEqual([
      { kind: 'bestBias', seats: [1], amount: 80, tile: 33 },
      { kind: 'mostTrades', seats: [1], amount: 2 },
      { kind: 'biggestBid', seats: [3], amount: 70, tile: 2 },
      { kind: 'biggestComeback', seats: [0], amount: 60 },
      { kind: 'mostDebts', seats: [0], amount: 1 },
    ])
  })

  test('honour the shows, the label’s help, a poach and a concert, which its group has earned too', () => {
    const label = (paid) => ({ label: { paid, owed: paid * 1.5 } })
    const game = gameOf(
      [{ type: 'biasPicked', seat: 1, tile: 33, pops: 400 }],
      [{ type: 'groupBought', seat: 1, tile: 1, pops: 60 }],
      [200, 66].map((pops, seat) => ({ type: 'prizePaid', seat, pops })),
      [{ type: 'fanWarPaid', seat: 3, to: 1, pops: 150, due: 150, ...label(20) }],
      [{ ...rent(3, 1, 33, 80), ...label(30) }],
      [{ type: 'concertPaid', seat: 2, to: 1, tile: 33, pops: 90, due: 90, ...label(40) }],
      [{ type: 'groupPoached', seat: 2, from: 1, tile: 1, pops: 90 }],
    )
    expect(awardsOf(game)).toEqual([
      { kind: 'bestOnStage', seats: [1], amount: 216 },
      { kind: 'biggestRent', seats: [1], amount: 80, tile: 33 },
      { kind: 'bestBias', seats: [1], amount: 170, tile: 33 },
      { kind: 'biggestAdvance', seats: [3], amount: 50 },
      { kind: 'biggestPoach', seats: [2], amount: 90, tile: 1 },
      { kind: 'biggestConcert', seats: [1], amount: 90, tile: 33 },
      { kind: 'bestGroup', seats: [1], amount: 170, tile: 33 },
      { kind: 'biggestFan', seats: [3], amount: 80 },
    ])
  })

  test('are shared by equals, and not given for nothing', () => {
    const game = gameOf([rolled(2, 4, 4)], [rolled(1, 1, 2)], [rolled(0, 6, 6)], [rent(0, 1, 1, 0)])
    expect(awardsOf(game)).toEqual([{ kind: 'mostDoubles', seats: [0, 2], amount: 1 }])
  })
})

describe('the roll statistics', () => {
  test('match what is expected when every pair comes once', () => {
    const pairs = Array.from({ length: 36 }, (_, index) => [rolled(0, (index % 6) + 1, Math.floor(index / 6) + 1)])
    const { sums, ...totals } = rollStatistics(pairs)
    expect(totals).toEqual({ rolls: 36, average: 7, doubles: 6, expectedDoubles: 6 })
    expect(sums.map(({ count }) => count)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    expect(sums.map(({ expected }) => expected)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
  })

  test('can be of one seat, also one that has not rolled', () => {
    const moves = [[rolled(0, 1, 2)], [turn(1, 1)], [rolled(1, 6, 6)]]
    expect(rollStatistics(moves, 1)).toMatchObject({ rolls: 1, average: 12, doubles: 1 })
    expect(rollStatistics(moves, 2)).toMatchObject({ rolls: 0, average: null })
  })
})
