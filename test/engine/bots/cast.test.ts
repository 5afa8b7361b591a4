import { describe, expect, test } from 'vitest'
import { groupAt } from '../../../src/engine/board/board'
import { shippedBoards } from '../../../src/engine/board/shipped-boards'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CAST, favouriteTile, namesToDraw, rivalOf } from '../../../src/engine/bots/cast'
import { BOT_LEVELS } from '../../../src/engine/bots/levels'
import { seededRandom } from '../../../src/engine/bots/random'
import { chooseCommand } from '../../../src/engine/bots/strategies'
import { STAGES } from '../../../src/engine/career/stages'
import { publicView } from '../../../src/engine/game'
import { PRESETS } from '../../../src/engine/house-rules'
import { MAX_PLAYERS } from '../../../src/engine/state'
import { nameRefusal } from '../../../src/protocol/player-name'
import { after, BEFORE_ROLL, owned, SEEDS, situation } from './situation'

const called = (name) => CAST.find((rival) => rival.name === name)

function choiceOf(rival, game, { people = [1], seed = 1 } = {}) {
  const isPerson = (seat) => people.includes(seat)
  return chooseCommand(rival.level, publicView(game), seededRandom(seed), { mayResign: false, rival, isPerson })
}

test('no two rivals share a name, a favourite or a look', () => {
  for (const trait of [({ name }) => name, ({ favourite }) => favourite, ({ hair, wears }) => hair + wears]) {
    expect(new Set(CAST.map(trait)).size).toBe(CAST.length)
  }
  expect(CAST.map(({ name }) => name).filter(nameRefusal)).toEqual([])
})

test.each(BOT_LEVELS)('%s draws among its four regulars first, and has names for a full table', (level) => {
  const seated = []
  const choices = Array.from({ length: MAX_PLAYERS }, () => {
    const names = namesToDraw(level, (name) => !seated.includes(name))
    seated.push(names[0])
    return names.length
  })
  expect(choices).toEqual([4, 3, 2, 1, 2, 1])
})

test('only a bot is a rival, and only by a name of the cast', () => {
  expect(rivalOf({ name: 'Zenyx', bot: 'hard' }).favourite).toBe('EXO')
  expect(rivalOf({ name: 'Zenyx', bot: null })).toBeUndefined()
  expect(rivalOf({ name: 'Robert', bot: 'hard' })).toBeUndefined()
})

test('the career seats the cast at its own levels', () => {
  const seated = STAGES.flatMap(({ rivals }) => Object.entries(rivals))
  expect(seated.map(([name]) => [name, called(name)?.level])).toEqual(seated)
})

test('a favourite is found by its name, or else by its place', () => {
  const favouriteOn = (board, rival) => groupAt(board, favouriteTile(rival, board)).name
  expect(CAST.map((rival) => favouriteOn(standardBoard(), rival))).toEqual(CAST.map(({ favourite }) => favourite))
  const favourites = shippedBoards().map((board) => favouriteOn(board, called('Bubbli')))
  expect(favourites).toEqual(['TWICE', 'TWICE', 'EXO', 'BOYNEXTDOOR'])
})

test('a rival picks its favourite as its bias, and never skips it', () => {
  const first = situation({ players: [{}, {}], rules: PRESETS.party, round: 1, turn: BEFORE_ROLL })
  for (const rival of CAST) {
    expect(choiceOf(rival, first)).toEqual({ type: 'pick', tile: favouriteTile(rival, first.board) })
  }
  const offered = situation({ players: [{ position: 29 }, {}], turn: { offer: 29 } })
  expect(new Set(SEEDS.map((seed) => choiceOf(called('Bubbli'), offered, { seed }).type))).toEqual(new Set(['buy']))
})

test.each([
  ['Melodo', 'tall', 14],
  ['Neonu', 'wide', 12],
  ['Glimmo', 'dear', 30],
  ['Lumivo', 'cheap', 4],
  ['Tempi', 'ambush', 4],
  ['Mochimo', 'tall', 14],
  ['Bubbli', 'wide', 12],
  ['Pompomi', 'ambush', 4],
])('%s builds by the habit %s', (name, habit, tile) => {
  const groups = { ...owned(0, 2, [4, 30]), ...owned(0, 0, [12]), ...owned(0, 4, [14]) }
  const game = situation({ players: [{}, { position: 31 }], groups })
  const built = SEEDS.slice(0, 20).flatMap((seed) => choiceOf(called(name), game, { seed }).tile ?? [])
  expect([called(name).habit, ...new Set(built)]).toEqual([habit, tile])
})

describe('a rival asks a person', () => {
  const table = (groups, pops, more) =>
    situation({ players: [{ pops }, {}, {}, {}], groups, rules: PRESETS.party, round: 6, ...more })
  const wanting = (more) => table(owned(1, 0, [16]), 1000, more)
  const short = () => table({ ...owned(0, 0, [4, 16]), ...owned(0, 1, [33]), ...owned(1, 0, [1]) }, 20)
  const lumivo = called('Lumivo')

  test('for its favourite, at half as much again', () => {
    const offer = choiceOf(lumivo, wanting())
    expect(offer).toEqual({ type: 'propose', to: 1, give: { tiles: [], pops: 293 }, get: { tiles: [16], pops: 0 } })
    expect(after(after(wanting(), 0, offer), 1, { type: 'accept', trade: 0 }).state.groups[16].owner).toBe(0)
  })

  test('for pops when it is short, and then keeps its favourite and what it has built', () => {
    const game = short()
    game.state.groups[2] = { owner: 0, level: 1 }
    expect(choiceOf(lumivo, game)).toMatchObject({ type: 'propose', to: 1, give: { tiles: [4] }, get: { tiles: [] } })
    game.state.players[0].pops = 150
    expect(choiceOf(lumivo, game).type).not.toBe('propose')
  })

  test('but not for its favourite where rent can ruin it', () => {
    expect(choiceOf(lumivo, wanting({ rules: PRESETS.mogul })).type).not.toBe('propose')
  })

  test('but not in a round in which someone else has', () => {
    const game = wanting()
    game.state.players[3].proposedIn = { 1: 6 }
    expect(choiceOf(lumivo, game).type).not.toBe('propose')
    game.state.players[3].proposedIn = { 1: 5 }
    expect(choiceOf(lumivo, game).type).toBe('propose')
  })

  test('but not a bot, not twice, not out of a whole set, and not beyond the gift limit', () => {
    const [asked, spoilt] = [wanting(), wanting()]
    asked.state.players[0].proposedIn = { 1: 1 }
    spoilt.state.players[1].gifts = PRESETS.party.giftLimit - 50
    const late = wanting({ rules: { ...PRESETS.party, roundLimit: 40 }, round: 18 })
    const choices = [asked, spoilt, late, table(owned(1, 0, [13, 14, 16]), 1000)].map((game) => choiceOf(lumivo, game))
    expect([...choices, choiceOf(lumivo, wanting(), { people: [] })].map(({ type }) => type)).not.toContain('propose')
  })
})
