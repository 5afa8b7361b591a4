import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { initialState } from '../../../src/engine/game'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'
import { openBusiness } from '../../../src/renderer/screens/replay/open-business'
import { hintFor, hintText } from '../../../src/renderer/game/hints/hints'
import { logLines } from '../../../src/renderer/game/log/log-lines'

const shortRent = { type: 'rentPaid', pops: 5, due: 50 }

test.each([
  [{ type: 'offerOpened' }, {}, 'noAuction'],
  [{ type: 'offerOpened' }, { trading: true }, 'staysFree'],
  [{ type: 'offerOpened' }, { auctions: true }, 'auctions'],
  [{ type: 'auctionOpened', seat: 1 }, { auctions: true }, 'auctions'],
  [{ type: 'groupBought' }, {}, 'build'],
  [{ type: 'auctionWon' }, { sets: true }, 'sets'],
  [shortRent, { debts: true, knockout: true }, 'debts'],
  [{ ...shortRent, seat: 1 }, { debts: true }, null],
  [{ type: 'debtOpened' }, { debts: true }, 'debts'],
  [{ type: 'biasPicked', seat: 1 }, { bias: true }, 'bias'],
  [{ type: 'comebackPaid' }, { comeback: true }, 'comeback'],
  [{ type: 'turnStarted', seat: 1, round: 3 }, { trading: true }, 'trading'],
  [{ type: 'turnStarted', seat: 1, round: 3 }, {}, null],
])('%j under %j gives the hint %s', (event, rules, hint) => {
  expect(hintFor({ seat: 0, ...event }, { ...CLASSIC_RULES, ...rules }, [0])).toBe(hint)
  if (hint) expect(hintText(hint, CLASSIC_RULES)).not.toContain('hints.')
})

test('a long auction keeps one bid a player in the log, and its passes only while it is open', () => {
  const opened = { type: 'auctionOpened', seat: 0, tile: 33 }
  const bid = (seat, pops) => ({ type: 'bidPlaced', seat, tile: 33, bid: pops })
  const pass = (seat) => ({ type: 'auctionPassed', seat, tile: 33 })
  const won = { type: 'auctionWon', seat: 1, tile: 33, pops: 960 }
  const war = Array.from({ length: 20 }, (_, step) => bid(step % 2, 200 + step * 40))
  const told = (...events) => logLines([events], 0).map(({ event }) => event)

  expect(told(opened, pass(2), ...war)).toEqual([bid(1, 960), bid(0, 920), pass(2), opened])
  const whole = [opened, pass(2), ...war, pass(0), won]
  expect(told(...whole)).toEqual([won, bid(0, 920), opened])
  expect(told(...whole, opened, bid(0, 200))).toEqual([bid(0, 200), opened, won, bid(0, 920), opened])
})

test('the replay tells of an open auction, debt and proposal', () => {
  const game = { board: standardBoard(), rules: PRESETS.mogul, players: [{ name: 'Freja' }, { name: 'Oscar' }] }
  const told = (open) =>
    openBusiness({ ...initialState(2, game.rules), ...open }, game).map((line) => line.replace(/[\u2068\u2069]/g, ''))
  const trades = [{ id: 0, from: 1, to: 0, give: { tiles: [], pops: 450 }, get: { tiles: [33], pops: 0 } }]

  expect(told({})).toEqual([])
  expect(told({ auction: { tile: 33, bid: null, bidder: null, passed: [] } })).toEqual(['Auction of BTS: no bid yet.'])
  expect(told({ auction: { tile: 33, bid: 240, bidder: 0, passed: [] }, trades })).toEqual([
    'Auction of BTS: Freja leads with 240 pops.',
    'Open offer from Oscar to Freja: 450 pops for BTS.',
  ])
  expect(told({ debt: { seat: 0, to: 1, tile: 33, due: 1600 } })).toEqual([
    'Debt: Freja owes Oscar 1,600 pops and is 100 pops short.',
  ])
})
