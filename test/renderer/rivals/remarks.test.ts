import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CAST } from '../../../src/engine/bots/cast'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { PRESETS } from '../../../src/engine/house-rules'
import { remarksIn } from '../../../src/renderer/game/rivals/remarks'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { LANGUAGES } from '../../../src/renderer/kit/i18n/languages'

const board = standardBoard()
const players = [{ name: 'Freja', bot: null }, ...['Bubbli', 'Melodo', 'Vexara'].map((name) => ({ name, bot: 'easy' }))]
const info = { id: 'game', board, players }
const lineOf = ({ seat, occasion }) => `${seat} ${occasion}`

test.each([0, 1, 2])('a game has at most a line a round, none twice, and none in its ending (seed %i)', (seed) => {
  const played = [...selfPlay({ strategies: players.map(() => 'easy'), board, rules: PRESETS.party, seed })]
  const moves = played.map(({ events }) => events)
  const remarks = remarksIn(info, moves)
  expect(remarks.length).toBeGreaterThan(3)
  expect(new Set(remarks.map(lineOf)).size).toBe(remarks.length)
  expect(new Set(remarks.map(({ move }) => played[move - 1]?.game.state.round ?? 1)).size).toBe(remarks.length)
  expect(remarks.at(-1).move).toBeLessThan(played.findIndex(({ game }) => game.state.show?.occasion === 'final'))

  const half = Math.floor(moves.length / 2)
  expect(remarksIn(info, moves.slice(0, half))).toEqual(remarks.filter(({ move }) => move < half))

  // A person takes a seat at half time, and the others still repeat nothing.
  const taken = { ...info, players: players.with(1, { name: 'Ida', bot: null }) }
  const heard = [
    ...remarksIn(info, moves.slice(0, half)),
    ...remarksIn(taken, moves).filter(({ move }) => move >= half),
  ]
  expect(new Set(heard.map(lineOf)).size).toBe(heard.length)
})

const swap = { give: { tiles: [29], pops: 0 }, get: { tiles: [], pops: 400 } }

/** What is said if the event comes in each of twenty rounds. */
function saidOf(...events) {
  const moves = Array.from({ length: 20 }, (_, round) => [{ type: 'turnStarted', seat: 0, round }, ...events])
  return remarksIn(info, moves).map(lineOf)
}

test.each([
  [{ type: 'groupBought', seat: 1, tile: 29 }, ['1 favourite']],
  [{ type: 'auctionWon', seat: 0, tile: 29 }, ['1 longing']],
  [{ type: 'groupBought', seat: 1, tile: 1 }, []],
  [{ type: 'tradeAccepted', seat: 1, from: 0, ...swap }, ['1 favourite']],
  [{ type: 'tradeAccepted', seat: 0, from: 1, ...swap }, []],
  [{ type: 'rentPaid', seat: 2, owner: 0, pops: 150 }, ['2 paid']],
  [{ type: 'rentPaid', seat: 0, owner: 2, pops: 150 }, ['2 earned']],
  [{ type: 'rentPaid', seat: 0, owner: 2, pops: 149 }, []],
  [{ type: 'jailed', seat: 3 }, ['3 jailed']],
  [{ type: 'jailed', seat: 0 }, []],
])('%j brings %j', (event, lines) => {
  expect(saidOf(event)).toEqual(lines)
})

test('the move that ends a game brings no line', () => {
  expect(saidOf({ type: 'groupBought', seat: 1, tile: 29 }, { type: 'gameEnded', winners: [1] })).toEqual([])
})

test.each(LANGUAGES)('in %s every rival has short lines that are its own', (language) => {
  const lines = Object.values(i18n.global.getLocaleMessage(language).rivals.lines).flatMap(Object.entries)
  expect(new Set(lines.map(([name]) => name))).toEqual(new Set(CAST.map(({ name }) => name)))
  expect(new Set(lines.map(([, text]) => text)).size).toBe(lines.length)
  expect(lines.filter(([, text]) => text.length > 45)).toEqual([])
})
