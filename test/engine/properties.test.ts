import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { actionsFor } from '../../src/engine/actions'
import { stateAfter } from '../../src/engine/apply-event'
import { BACKSTAGE_CARDS } from '../../src/engine/backstage-cards'
import { standardBoard } from '../../src/engine/board/standard-board'
import { playOut } from '../../src/engine/bots/self-play'
import { STRATEGIES } from '../../src/engine/bots/strategies'
import { decide, resolve } from '../../src/engine/decide'
import { proveGame } from '../../src/engine/dice/proof'
import { commitmentTo, streamKey } from '../../src/engine/dice/stream'
import { eventSchema, moveSchema } from '../../src/engine/events'
import { houseRulesSchema } from '../../src/engine/house-rules'
import { causeOf } from '../../src/engine/record/move-cause'
import { stateSchema } from '../../src/engine/state'
import { waitingOn } from '../../src/engine/question'
import { runs, THOROUGH } from '../support/thorough'
import { EVERY_MIX, HARD_UP, randomPlay, setups } from './random-play'

const TILES = Array.from({ length: 36 }, (_, index) => index - 1)
const FIXED_COMMANDS = [
  ...['roll', 'buy', 'skip', 'endTurn', 'resign', 'pass'].map((type) => ({ type })),
  ...['build', 'pick', 'sell', 'mortgage', 'redeem'].flatMap((type) => TILES.map((tile) => ({ type, tile }))),
]

const RIVALS = [-1, 0, 1, 2, 3, 4, 5, 6].map((to) => ({ to }))
const AIMS = {
  choreo: [0, 1, 2, 3, 4, 5, 6, 7].map((steps) => ({ steps })),
  viral: TILES.map((tile) => ({ tile })),
  concert: TILES.flatMap((tile) => RIVALS.map(({ to }) => ({ tile, to }))),
  poach: TILES.map((tile) => ({ tile })),
  bodyguard: [{}],
  fanWar: RIVALS,
}
const EVERY_PLAY = BACKSTAGE_CARDS.flatMap((card) => AIMS[card].map((aim) => ({ type: 'play', card, ...aim })))

/** All that could be listed as an action, with the least bid and the one below it. */
function everyCommand({ board, state: { auction, tradeCount = 0, players } }) {
  const price = board.tiles[auction?.tile ?? 1].price
  const least = auction?.bid ? auction.bid + Math.ceil(price / 10) : Math.ceil(price / 2)
  const trades = Array.from({ length: tradeCount + 1 }, (_, trade) => trade)
  return [
    ...FIXED_COMMANDS,
    ...EVERY_PLAY.filter(({ card }) => players.some(({ hand }) => hand?.includes(card))),
    ...[least - 1, least].map((pops) => ({ type: 'bid', pops })),
    ...['accept', 'decline'].flatMap((type) => trades.map((trade) => ({ type, trade }))),
  ]
}

function* playEveryMix() {
  for (const setup of EVERY_MIX) yield* randomPlay({ ...setup, moves: THOROUGH ? 150 : 250 })
  for (const setup of HARD_UP) yield* randomPlay(setup)
}

/** A thorough run has too many to keep, so there each test plays them anew. */
const MOVES = THOROUGH ? { [Symbol.iterator]: playEveryMix } : [...playEveryMix()]

function firstMove(isAtFault) {
  for (const move of MOVES) if (isAtFault(move)) return move
}

const forRandomGames = (cases, check) => fc.assert(fc.property(setups, check), { seed: 2026, numRuns: runs(cases) })

const popsInPlay = ({ players, pot }) => players.reduce((sum, { pops }) => sum + pops, pot)

const loan = (price) => Math.floor(price / 2)
const sale = (price) => Math.floor(Math.ceil(price / 2) / 2)

/** What the bank pays out for an event, worked out from the rule book and not from the event's own sum. */
function paidByBank(event, { board, rules, state }, card, judged) {
  const { pops } = state.players[event.seat] ?? {}
  const price = board.tiles[event.tile]?.price
  const sums = {
    startPassed: 200,
    cardGained: card?.effect.pops,
    cardPaid: rules.pot ? 0 : -Math.min(pops, card?.effect.pops),
    groupBought: -price,
    levelBuilt: -Math.ceil(price / 2),
    jailLeft: event.by === 'fee' ? -Math.min(pops, 50) : 0,
    wentBankrupt: -pops,
    biasPicked: -price,
    auctionWon: -state.auction?.bid,
    levelSold: sale(price),
    groupMortgaged: loan(price),
    groupRedeemed: -Math.ceil((loan(price) * 11) / 10),
  }
  const sumOver = (seat, value) =>
    Object.entries(state.groups).reduce(
      (sum, [tile, held]) => sum + (held.owner === seat ? value(board.tiles[tile].price, held) : 0),
      0,
    )
  if (event.type === 'prizePaid') {
    const [own, ...rivals] = judged.scores.toSorted((a, b) => (b.seat === event.seat) - (a.seat === event.seat))
    const halves = rivals.reduce((sum, { score }) => sum + Math.sign(own.score - score) + 1, 0)
    return Math.floor(((judged.occasion === 'final' ? 200 : 100) * halves) / rivals.length)
  }
  if (['rentPaid', 'concertPaid', 'fanWarPaid'].includes(event.type))
    return rules.advance && !rules.debts && !rules.knockout ? Math.max(0, event.due - pops) : 0
  if (event.type === 'soldUp')
    return sumOver(event.seat, (price, { level, mortgaged }) => (mortgaged ? 0 : level * sale(price) + loan(price)))
  if (event.type === 'comebackPaid') {
    const value = (price, { level, mortgaged }) => price + level * Math.ceil(price / 2) - (mortgaged ? loan(price) : 0)
    const worths = state.players.map(
      (player, seat) => player.pops - (player.advance ?? 0) + sumOver(seat, value) - (seat === event.seat ? 200 : 0),
    )
    const highest = Math.max(...worths.filter((_, seat) => !state.players[seat].bankrupt))
    return Math.floor((highest - worths[event.seat]) / 4)
  }
  return sums[event.type] ?? 0
}

test('random play reaches every kind of event', () => {
  const seen = new Set()
  for (const { events } of MOVES) for (const { type } of events) seen.add(type)
  expect(eventSchema.options.map(({ shape }) => shape.type.value).filter((type) => !seen.has(type))).toEqual([])
})

test('pops are whole and never negative, and the schemas keep all of a state and its events', () => {
  const fault = firstMove(({ after: { state }, events }) => {
    const sums = [state.pot, ...state.players.map(({ pops }) => pops)]
    if (sums.some((pops) => !Number.isInteger(pops) || pops < 0)) return true
    const stored = JSON.parse(JSON.stringify([state, events]))
    return !isDeepStrictEqual([stateSchema.parse(stored[0]), moveSchema.parse(stored[1])], [state, events])
  })
  expect(fault).toBeUndefined()
})

test('every pop is accounted for, and the events alone lead to the new state', () => {
  for (const { before, after, events } of MOVES) {
    const drawn = events.find(({ type }) => type === 'cardDrawn')
    const card = drawn && before.board[drawn.deck].find(({ id }) => id === drawn.card)
    let { state } = before
    let expected = popsInPlay(state)
    for (const event of events) {
      expected += paidByBank(event, { ...before, state }, card, events[0])
      state = stateAfter(state, [event])
    }
    expect(popsInPlay(after.state)).toBe(expected)
    expect(JSON.stringify(state)).toBe(JSON.stringify(after.state))
  }
})

test('every group is accounted for', () => {
  for (const { before, after, events } of MOVES) {
    const owners = before.board.tiles.map((_, tile) => before.state.groups[tile]?.owner ?? 'bank')
    const hand = (tile, from, to) => (owners[tile] = owners[tile] === from ? to : 'lost')
    for (const { type, seat, tile, from, give, get } of events) {
      if (['groupBought', 'biasPicked', 'auctionWon'].includes(type)) hand(tile, 'bank', seat)
      if (type === 'wentBankrupt') owners.forEach((owner, each) => owner === seat && hand(each, seat, 'bank'))
      if (type === 'groupPoached') hand(tile, from, seat)
      if (type !== 'tradeAccepted') continue
      for (const each of give.tiles) hand(each, from, seat)
      for (const each of get.tiles) hand(each, seat, from)
    }
    const { groups, players } = after.state
    expect(owners.map((_, tile) => groups[tile]?.owner ?? 'bank').join()).toBe(owners.join())
    expect(
      Object.values(groups).some(({ owner, level, mortgaged }) => players[owner].bankrupt || (mortgaged && level > 0)),
    ).toBe(false)
  }
})

test('until it is over, the game waits for somebody, and each of them can do more than give up', () => {
  const canMoveOn = (game, seat) =>
    actionsFor(game, seat).some(({ type }) => !['resign', 'decline', 'accept'].includes(type))
  const stuck = firstMove(({ after: game }) => {
    const { outcome, auction, debt, trades, show } = game.state
    if (outcome) return waitingOn(game).length > 0 || auction || debt || trades || show
    if (show) return waitingOn(game).length < 2 || !resolve(game, { scores: [] }).ok
    return waitingOn(game).length === 0 || !waitingOn(game).every((seat) => canMoveOn(game, seat))
  })
  expect(stuck).toBeUndefined()
})

test('an advance only grows, by what the label paid plus half, and hands and limits hold', () => {
  const fault = firstMove(({ before, after: { state, rules }, events }) => {
    const isAmiss = ({ advance = 0, gifts = 0, hand = [], bankrupt }, seat) => {
      if (bankrupt) return hand.length > 0
      const paid = events.find((event) => event.seat === seat && event.label)?.label.paid ?? 0
      const owed = (before.state.players[seat].advance ?? 0) + Math.ceil(1.5 * paid)
      return advance !== owed || gifts > (rules.giftLimit ?? 0) || hand.length > 3 || new Set(hand).size < hand.length
    }
    return state.players.some(isAmiss) || (state.turn?.built ?? 0) > (rules.buildLimit ?? 0)
  })
  expect(fault).toBeUndefined()
})

test('a command sent twice is refused, unless it is a new roll or level, which only its prompt can tell', () => {
  const repeated = new Set()
  for (const { after, cause } of MOVES) {
    const again = resolve(after, cause)
    if (!again.ok) continue
    repeated.add(cause.command?.type)
    // The second proposal only takes the place of the first.
    if (cause.command?.type === 'propose') expect(again.game.state.trades).toHaveLength(after.state.trades.length)
  }
  expect([...repeated].sort()).toEqual(['build', 'propose', 'roll', 'sell'])
})

test('the cause can be read back from every move', () => {
  for (const { before, events, cause } of MOVES) expect(causeOf(before, events)).toEqual(cause)
})

test('games under every mix of rules verify', () => {
  const seed = 'ab'.repeat(32)
  const dice = { commitment: commitmentTo(seed), contributions: [] }
  for (const setup of EVERY_MIX) {
    const played = [...randomPlay({ ...setup, diceKey: streamKey(seed, []), moves: 200 })]
    const moves = JSON.parse(JSON.stringify(played.map(({ events }) => events)))
    const { board, rules, state } = played.at(-1).after
    expect(proveGame({ board, rules, players: state.players, dice, seed, moves })).toMatchObject({
      ok: true,
      rolls: state.rolls,
    })
  }
})

test('bots finish a game under every mix of rules', () => {
  EVERY_MIX.forEach((setup, seed) => {
    const rules = houseRulesSchema.parse({ ...setup.rules, roundLimit: 3 })
    expect(playOut({ strategies: STRATEGIES, board: standardBoard(), rules, seed }).state.outcome).not.toBeNull()
  })
})

test('the actions offered are exactly those accepted, and no command changes the game it was given', () => {
  forRandomGames(2, (setup) => {
    for (const { after: game } of randomPlay(setup)) {
      const stored = JSON.stringify(game.state)
      const commands = everyCommand(game)
      for (let seat = -1; seat <= setup.players; seat++) {
        const accepted = commands.filter((command) => decide(game, seat, command).ok).map(JSON.stringify)
        expect(actionsFor(game, seat).map(JSON.stringify).sort().join()).toBe(accepted.sort().join())
      }
      expect(JSON.stringify(game.state)).toBe(stored)
    }
  })
})

test('a refused command gives only a code, and the game plays on as if it had not been given', () => {
  const withRefusals = (game) => {
    for (const command of FIXED_COMMANDS.slice(0, 9)) {
      if (actionsFor(game, 0).some((action) => action.type === command.type)) continue
      expect(Object.keys(decide(game, 0, command)).join()).toBe('ok,refusal')
    }
    return game
  }
  forRandomGames(10, (setup) => {
    expect(JSON.stringify([...randomPlay(setup, withRefusals)].at(-1))).toBe(
      JSON.stringify([...randomPlay(setup)].at(-1)),
    )
  })
})

test('a game stored as JSON and reloaded after every command plays out the same', () => {
  const trace = (moves) => JSON.stringify([...moves].map(({ events, after }) => [events, after.state]))
  forRandomGames(10, (setup) => {
    expect(trace(randomPlay(setup, (game) => JSON.parse(JSON.stringify(game))))).toBe(trace(randomPlay(setup)))
  })
})
