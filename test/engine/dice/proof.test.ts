import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { playOut } from '../../../src/engine/bots/self-play'
import { proveGame } from '../../../src/engine/dice/proof'
import { commitmentTo, streamKey } from '../../../src/engine/dice/stream'
import { eventSchema } from '../../../src/engine/events'
import { houseRulesSchema } from '../../../src/engine/house-rules'
import { readRecord } from '../../../src/engine/record/read-record'
import { writeRecord } from '../../../src/engine/record/record'
import { addedRules } from '../random-play'
import { eventsOf, fairGame, moveWith, otherDie, partyGame } from '../record/fair-game'
import { randomGame } from '../record/random-game'

const OTHER = 'ab'.repeat(32)

function faultAfter(alter) {
  const game = fairGame()
  alter(game)
  return proveGame(game).fault
}

test('a fair game is proved, with its rolls and cards counted', () => {
  const game = fairGame()
  const [rolls, cards] = [eventsOf(game, 'diceRolled').length, eventsOf(game, 'cardDrawn').length]
  expect(proveGame(game)).toEqual({ ok: true, rolls, cards })
})

test.each([{}, { knockout: true }, { jail: 'onePerTurn', pot: false, roundLimit: 60 }, { timeLimit: 20 }])(
  'no fair game under %j is accused',
  (houseRules) => {
    for (const strategies of [Array(2).fill('normal'), Array(6).fill('normal')]) {
      const [board, rules, moves] = [standardBoard(), houseRulesSchema.parse(houseRules), []]
      playOut({ strategies, board, rules, seed: 1, diceKey: streamKey(OTHER, []) }, ({ events }) => moves.push(events))
      const dice = { commitment: commitmentTo(OTHER), contributions: [] }
      expect(proveGame({ board, rules, players: strategies, dice, seed: OTHER, moves }).ok).toBe(true)
    }
  },
)

test('no game of random lawful moves is accused, and between them they hold every kind of event', () => {
  const unseen = new Set(eventSchema.options.map(({ shape }) => shape.type.value))
  for (let seed = 0; seed < 120; seed++) {
    const later = addedRules((index) => (seed + index) % 7 > 0)
    const first = {
      startingPops: 300 + 10 * seed,
      firstLap: seed % 5 === 0,
      timeLimit: seed % 4 ? null : 20,
      roundLimit: 40,
    }
    const game = randomGame({ seed, rules: { ...first, ...later }, resigning: 0.002 })
    const { record } = readRecord(writeRecord(game))
    expect(proveGame(record), `seed ${seed}`).toMatchObject({ ok: true })
    for (const { type } of game.moves.flat()) unseen.delete(type)
  }
  expect([...unseen]).toEqual([])
})

test('an altered die is caught in whichever roll it is', () => {
  eventsOf(fairGame(), 'diceRolled').forEach(({ dice }, roll) => {
    const shown = roll % 2 ? [otherDie(dice[0]), dice[1]] : [dice[0], otherDie(dice[1])]
    const fault = faultAfter((game) => (eventsOf(game, 'diceRolled')[roll].dice = shown))
    expect(fault).toEqual({ kind: 'dice', roll, shown, expected: dice })
  })
})

test('an altered card is caught in whichever draw it is', () => {
  eventsOf(fairGame(), 'cardDrawn').forEach(({ deck, card }, draw) => {
    const shown = fairGame().board[deck].find(({ id }) => id !== card).id
    const fault = faultAfter((game) => (eventsOf(game, 'cardDrawn')[draw].card = shown))
    expect(fault).toMatchObject({ kind: 'card', shown, expected: card })
  })
})

test('of two altered rolls the first is named', () => {
  const fault = faultAfter((game) => {
    for (const roll of [30, 7]) eventsOf(game, 'diceRolled')[roll].dice.fill(0)
  })
  expect(fault.roll).toBe(7)
})

const lastRoll = (game) => game.moves.findLast(([first]) => first.type === 'diceRolled')
const cut = (list, item) => list.splice(list.indexOf(item), 1)

test.each([
  ['another seed', (game) => (game.seed = OTHER), { kind: 'seed' }],
  ['another commitment', (game) => (game.dice.commitment = OTHER), { kind: 'seed' }],
  [
    'another seed with its own commitment',
    (game) => ((game.seed = OTHER), (game.dice.commitment = commitmentTo(OTHER))),
    { kind: 'dice', roll: 0 },
  ],
  ['another value', (game) => (game.dice.contributions[2].value = OTHER), { kind: 'contribution', index: 2 }],
  [
    'a value that was never revealed',
    (game) => (game.dice.contributions[1].value = OTHER),
    { kind: 'contribution', index: 1 },
  ],
  ['a dropped value', (game) => (game.dice.contributions[0].value = null), { kind: 'dice', roll: 0 }],
  ['values in another order', (game) => game.dice.contributions.reverse(), { kind: 'dice', roll: 0 }],
  ['a reordered deck', (game) => game.board.luck.reverse(), { kind: 'card', roll: 0 }],
  ['swapped dice', (game) => game.moves[0][0].dice.reverse(), { kind: 'dice', roll: 0 }],
  ['a turn ended without its roll', (game) => game.moves.shift(), { kind: 'forbidden', move: 0 }],
  ['a skipped roll', (game) => (game.moves[0][0].roll = 1), { kind: 'order', roll: 0, shown: 1 }],
  ['a repeated roll', (game) => game.moves.unshift(game.moves[0]), { kind: 'order', roll: 1, shown: 0 }],
  ['a roll given to another player', (game) => (game.moves[0][0].seat = 1), { kind: 'turn', roll: 0 }],
  ['a removed card', (game) => cut(game.moves[0], eventsOf(game, 'cardDrawn')[0]), { kind: 'card', shown: null }],
  ['a card on a group', (game) => moveWith(game, 'offerOpened').push(eventsOf(game, 'cardDrawn')[0]), { kind: 'card' }],
  ['a second card', (game) => game.moves[0].push(eventsOf(game, 'cardDrawn')[0]), { kind: 'path', roll: 0 }],
  [
    'a card with no roll',
    (game) => game.moves.splice(1, 0, [eventsOf(game, 'cardDrawn')[0]]),
    { kind: 'noRoll', move: 1 },
  ],
  ['a card that pays more', (game) => (eventsOf(game, 'cardGained')[0].pops += 1), { kind: 'path' }],
  ['a token that goes too far', (game) => (eventsOf(game, 'moved')[0].to += 1), { kind: 'path', roll: 0 }],
  ['a second roll in one move', (game) => lastRoll(game).push(lastRoll(game)[0]), { kind: 'path' }],
  [
    'an extra roll without doubles',
    (game) => game.moves[0].push({ type: 'extraRollEarned', seat: 0 }),
    { kind: 'path' },
  ],
])('%s is caught', (_what, alter, fault) => {
  expect(faultAfter(alter)).toMatchObject(fault)
})

test('a Party game is proved, and its backstage cards are counted', () => {
  const game = partyGame()
  const count = (type) => eventsOf(game, type).length
  const [rolls, cards] = [count('diceRolled'), count('cardDrawn') + count('backstageDrawn')]
  expect(proveGame(game)).toEqual({ ok: true, rolls, cards })
})

const inChoreo = ({ type }, [first]) => type === 'cardDrawn' && first.card === 'choreo'
const ofType = (wanted) => (event) => event.type === wanted

test.each([
  [
    'backstage card',
    ofType('backstageDrawn'),
    (draw) => (draw.card = draw.card === 'poach' ? 'viral' : 'poach'),
    'draw',
  ],
  ['card of a choreo', inChoreo, (draw) => (draw.card = 'made-up'), 'draw'],
  ['prize', ofType('prizePaid'), (prize) => (prize.pops += 1), 'prize'],
  ['stake of a fan war', ofType('fanWarPaid'), (stake) => (stake.pops -= 1), 'prize'],
  ['fee for a concert', ofType('concertPaid'), (fee) => (fee.pops += 1), 'events'],
  ['price of a poach', ofType('groupPoached'), (price) => (price.pops -= 1), 'events'],
  ['advance', (event) => event.label, ({ label }) => (label.owed -= 1), expect.stringMatching(/path|prize|events/)],
])('each altered %s is caught in its own move', (_what, isIt, alter, kind) => {
  const moves = partyGame().moves.flatMap((move, index) => (move.some((event) => isIt(event, move)) ? index : []))
  expect(moves).not.toEqual([])
  for (const move of moves) {
    const game = partyGame()
    alter(game.moves[move].find((event) => isIt(event, game.moves[move])))
    expect(proveGame(game)).toMatchObject({ ok: false, move, fault: { kind } })
  }
})

test('the order of the fields in an event does not matter', () => {
  const game = fairGame()
  game.moves = game.moves.map((move) => move.map((event) => Object.fromEntries(Object.entries(event).reverse())))
  expect(proveGame(game).ok).toBe(true)
})
