import { createHash, createHmac } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { chanceOfRoll, commitmentTo, streamKey } from '../../../src/engine/dice/stream'
import { eventsOf, fairGame, partyGame } from '../record/fair-game'

const page = readFileSync('docs/fairness.md', 'utf8')
const seed = Buffer.alloc(32, 0x11)
const commitment = createHash('sha256').update(seed).digest('hex')
const key = createHmac('sha256', seed).update(Buffer.alloc(32, 0x22)).update(Buffer.alloc(32, 0x44)).digest()

/** None of the words used here is high enough to be dropped. */
function wordsOf(roll) {
  const message = Buffer.alloc(8)
  message.writeUInt32BE(roll)
  const block = createHmac('sha256', key).update(message).digest()
  return [0, 4, 8].map((offset) => block.readUInt32BE(offset))
}

test('the page and the engine have the commitment and key that node:crypto gives', () => {
  expect(page).toContain(`commitment  ${commitment}`)
  expect(page).toContain(`key         ${key.toString('hex')}`)
  expect(commitmentTo(seed.toString('hex'))).toBe(commitment)
  expect(streamKey(seed.toString('hex'), fairGame().dice.contributions)).toBe(key.toString('hex'))
})

test.each([0, 1, 2])('the page and the engine have roll %i as node:crypto gives it', (roll) => {
  const words = wordsOf(roll)
  const dice = [(words[0] % 6) + 1, (words[1] % 6) + 1]
  const hex = words.map((word) => word.toString(16).padStart(8, '0')).join(' ')
  expect(page).toContain(`| ${roll} | \`${hex}\` | ${dice.join(', ')} | ${words[2] % 17} | ${words[2] % 8} |`)
  expect(chanceOfRoll(key.toString('hex'), roll).dice).toEqual(dice)
})

test('every roll and card of the frozen game can be checked with node:crypto alone', () => {
  const game = fairGame()
  expect(eventsOf(game, 'cardDrawn').length).toBeGreaterThan(5)
  for (const [rolled, ...rest] of game.moves.filter(([first]) => first.type === 'diceRolled')) {
    const [first, second, third] = wordsOf(rolled.roll)
    expect(rolled.dice).toEqual([(first % 6) + 1, (second % 6) + 1])
    for (const { deck, card } of rest.filter(({ type }) => type === 'cardDrawn')) {
      expect(card).toBe(game.board[deck][third % game.board[deck].length].id)
    }
  }
})

test('so can every backstage card of the frozen Party game, and the card of a choreo', () => {
  const game = partyGame()
  const KINDS = ['choreo', 'viral', 'concert', 'poach', 'bodyguard', 'fanWar']
  expect(page).toContain(KINDS.map((kind) => `\`${kind}\``).join(', '))
  const hands = game.players.map(() => new Set())
  let run
  for (const move of game.moves) {
    for (const { type, round, seat, card, deck } of move) {
      if (type === 'turnStarted') run = 2 ** 31 + 12 * round + 2 * seat
      if (type === 'backstagePlayed') hands[seat].delete(card)
      if (type === 'cardDrawn' && move[0].card === 'choreo')
        expect(card).toBe(game.board[deck][wordsOf(run + 1)[0] % game.board[deck].length].id)
      if (type !== 'backstageDrawn') continue
      const kinds = KINDS.filter((kind) => !hands[seat].has(kind))
      expect(card).toBe(kinds[wordsOf(run)[0] % kinds.length])
      hands[seat].add(card)
    }
  }
})
