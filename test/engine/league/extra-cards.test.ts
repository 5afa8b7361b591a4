import { expect, test } from 'vitest'
import { extraCardsFor } from '../../../src/engine/league/extra-cards'
import { game } from './games'

const board = { id: 'small', name: 'Small', groups: ['A', 'B', 'C', 'D'].map((name) => ({ name, colour: 'pink' })) }

function played(seat, result, more) {
  const summary = game([[seat, result], 'Oscar'], { id: '0123456789abcdef', board, ...more })
  return { game: summary, result: summary.players[0] }
}

const holding = (name, level = 0, more = {}) => played('Freja', { card: { name, level } }, more)
const cardsOf = (now, earlier) => extraCardsFor(now, earlier).map(({ name, level }) => `${name}${level}`)
const WIN = played('*Freja', { card: { name: 'A' } })

test('a win gives a group that neither the page nor the game’s own card has', () => {
  const elsewhere = holding('D', 0, { board: { ...board, id: 'other' } })
  expect(cardsOf(WIN, [holding('b'), holding('C'), elsewhere])).toEqual(['D0'])
  expect(cardsOf(holding('A'), [])).toEqual([])
})

test('a star gives a card the first time only, also in a game that is lost', () => {
  const tried = (stage, seat, stars) => played(seat, { stars, card: { name: 'A' } }, { stage })
  const reasons = (now, earlier) => extraCardsFor(now, earlier).map(({ reason }) => reason)
  const [first, second] = [tried('debut', 'Freja', ['rent']), tried('debut', '*Freja', ['win', 'rent'])]
  expect(reasons(first, [tried('trainee', 'Freja', ['rent'])])).toEqual(['star'])
  expect(reasons(second, [first])).toEqual(['win', 'star'])
  expect(reasons(second, [second])).toEqual(['win'])
  expect(cardsOf(second, []).sort()).toEqual(['B0', 'C0', 'D0'])
})

test('on a full page the plainest card comes a level higher, up to the fifth', () => {
  expect(cardsOf(WIN, [holding('B', 3), holding('C', 1), holding('D', 5)])).toEqual(['C2'])
  expect(cardsOf(WIN, [holding('B', 5), holding('C', 5), holding('D', 5)])).toEqual([expect.stringMatching(/5$/)])
})
