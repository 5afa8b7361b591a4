import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { decksDigest } from '../../../src/engine/dice/decks-digest'
import { timelineOf } from '../../../src/engine/record/timeline'
import { NOTEBOOK_LIMITS } from '../../../src/renderer/game/fairness/notebook'
import { verdictOn } from '../../../src/renderer/game/fairness/verdict'
import { eventsOf, fairGame, partyGame } from '../../engine/record/fair-game'
import { loadPage, MemoryStorage } from './device'

const ID = '0123456789abcdef'
const OTHER = 'ab'.repeat(32)
const fair = () => ({ ...fairGame(), id: ID })
const decks = decksDigest(fair().board)
const frozenStorage = () =>
  new MemoryStorage(
    Object.entries(JSON.parse(readFileSync(new URL('./frozen/witness-v1.json', import.meta.url), 'utf8'))),
  )

/** A device that saw the ceremony, holding `value`. */
function afterCeremony(value) {
  const page = loadPage()
  const { commitment, contributions } = fair().dice
  page.observer.seeCeremony({ game: ID, commitment, decks, pledges: contributions.map(({ pledge }) => pledge) }, false)
  page.notebook.keep(ID, { ...page.notebook.note(ID), value })
  return page.storage
}

function show(storage, game, from = 0) {
  const { observer } = loadPage(storage)
  const { stateAt } = timelineOf(game)
  observer.seeGame(game, false)
  for (let move = from; move < game.moves.length; move++) {
    observer.seeUpdate({ game: ID, events: game.moves[move], state: stateAt(move + 1) })
  }
  return storage
}

/** After a reload, so that only what was stored can count. */
function verdict(storage, info = fair(), shown = fair()) {
  const { observer, notebook } = loadPage(storage)
  const note = observer.seeGame(info, true)
  const state = timelineOf(shown).stateAt(Infinity)
  return verdictOn({ info, note, state, seed: info.seed, moves: info.moves, sightings: () => notebook.sightings(ID) })
}

const contributor = () => afterCeremony('22'.repeat(32))

describe('a fair game', () => {
  test.each([
    ['contributed', () => show(contributor(), fair())],
    ['leftOut', () => show(afterCeremony('33'.repeat(32)), fair())],
    ['watched', () => show(afterCeremony(null), fair())],
    ['joinedLate', () => show(new MemoryStorage(), fair(), 80)],
    ['afterwards', () => new MemoryStorage()],
  ])('is verified, and the verdict says that the device %s', (basis, storage) => {
    const [rolls, cards] = ['diceRolled', 'cardDrawn'].map((type) => eventsOf(fair(), type).length)
    expect(verdict(storage())).toEqual({ status: 'verified', rolls, cards, basis })
  })

  test('with shows and backstage cards is verified, since a choreo’s card is noted with no roll', () => {
    const party = { ...partyGame(), id: ID }
    expect(verdict(show(contributor(), party), party, party)).toMatchObject({ status: 'verified' })
  })

  test('gets no verdict while moves are missing', () => {
    expect(verdict(contributor(), { ...fair(), moves: null })).toEqual({ status: 'checking' })
  })
})

describe('a warning comes for', () => {
  test.each([
    ['dice', (game) => (eventsOf(game, 'diceRolled')[2].dice = [6, 6]), 2],
    ['card', (game) => (eventsOf(game, 'cardDrawn')[0].card = 'made-up'), 0],
  ])('%s shown otherwise than the history has it', (kind, alter, roll) => {
    const shown = fair()
    alter(shown)
    // Being shown the true game afterwards does not wipe it out.
    expect(verdict(show(show(contributor(), shown), fair())).fault).toMatchObject({ kind, roll })
  })

  test('dice that were only shown in the state after a rejoin', () => {
    const storage = contributor()
    loadPage(storage).observer.seeUpdate({ game: ID, events: [], state: { rolls: 3, dice: [6, 6] } })
    expect(verdict(storage).fault).toMatchObject({ kind: 'dice', roll: 2 })
  })

  test.each([
    ['a missing seed', (game) => (game.seed = null), 'noSeed'],
    ['another seed', (game) => (game.seed = OTHER), 'seed'],
    ['another commitment', (game) => (game.dice.commitment = OTHER), 'changed'],
    ['another list', (game) => game.dice.contributions.pop(), 'changed'],
    ['a value dropped later', (game) => (game.dice.contributions[2].value = null), 'changed'],
    ['a deck reordered later', (game) => game.board.chance.reverse(), 'changed'],
    ['an altered roll in the history', (game) => game.moves[0][0].dice.reverse(), 'dice'],
    ['a history that cannot be applied', (game) => (game.moves[0][0].seat = 5), 'history'],
    ['a history that is cut short', (game) => (game.moves = []), 'history'],
  ])('%s', (_what, alter, kind) => {
    const told = fair()
    alter(told)
    expect(verdict(show(contributor(), fair()), told)).toMatchObject({ status: 'warning', fault: { kind } })
  })
})

test.each([
  [2, { status: 'verified' }],
  [3, { status: 'warning', fault: { kind: 'restarts' } }],
])('a host that starts over %i times after seeing the values gives %j', (restarts, expected) => {
  const { observer, storage } = loadPage()
  const { commitment, contributions } = fair().dice
  for (let attempt = 0; attempt < restarts; attempt++) {
    const ceremony = { game: `attempt${attempt}`, commitment: OTHER, decks, pledges: null }
    observer.seeCeremony({ ...ceremony, pledges: [observer.seeCeremony(ceremony, true).pledge] }, true)
  }
  observer.seeCeremony({ game: ID, commitment, decks, pledges: contributions.map(({ pledge }) => pledge) }, true)
  expect(verdict(storage)).toMatchObject(expected)
  expect(observer.seeGame(fair(), true).restarts).toBe(restarts)
  expect(observer.seeGame({ ...fair(), id: 'rematch' }, false).restarts).toBe(0)
})

test.each([
  ['reordered', (board) => board.luck.reverse()],
  ['given another amount', (board) => (board.luck[0].effect.pops += 1)],
])('a deck %s between the reveals and the first roll is caught', (_what, alter) => {
  const told = fair()
  alter(told.board)
  expect(verdict(contributor(), told)).toMatchObject({ status: 'warning', fault: { kind: 'changed' } })
})

describe('the notebook', () => {
  test('reads notes of version 1', () => {
    expect(loadPage(frozenStorage()).notebook.sightings(ID)).toEqual([
      { roll: 0, dice: [5, 1], drawn: { deck: 'luck', card: eventsOf(fair(), 'cardDrawn')[0].card } },
      { roll: 2, dice: [4, 5] },
    ])
    expect(verdict(frozenStorage())).toMatchObject({ status: 'verified', basis: 'contributed' })
  })

  test('claims nothing from a damaged note', () => {
    expect(verdict(contributor().set(`k-popoly.witness.${ID}`, '{"version"')).basis).toBe('afterwards')
  })

  test('writes one short page a roll, and stops growing at its limits', () => {
    const { notebook, storage } = loadPage()
    for (let roll = 0; roll < NOTEBOOK_LIMITS.rolls + 500; roll++) notebook.add(ID, { roll, dice: [1, 2] })
    expect(notebook.sightings(ID)).toHaveLength(NOTEBOOK_LIMITS.rolls)
    expect(storage.longestWrite).toBeLessThan(500)
    for (let card = 0; card < 1000; card++) notebook.add(ID, { roll: 0, dice: [1, 2], drawn: { deck: 'luck', card } })
    expect(notebook.sightings(ID).length).toBeLessThan(NOTEBOOK_LIMITS.rolls + NOTEBOOK_LIMITS.linesPerPage)
  })

  test('forgets the games used longest ago with their rolls, and nothing else', () => {
    const { notebook, storage } = loadPage(new MemoryStorage([['k-popoly.settings', '{}']]))
    const note = loadPage(contributor()).notebook.note(ID)
    for (let game = 0; game <= NOTEBOOK_LIMITS.games; game++) {
      notebook.keep(`game${game}`, { ...note, usedAt: game === 0 ? 1000 : game })
      notebook.add(`game${game}`, { roll: 0, dice: [1, 2] })
    }
    expect([0, 1, 2].map((game) => notebook.sightings(`game${game}`).length)).toEqual([1, 0, 1])
    expect(storage.size).toBe(1 + 2 * NOTEBOOK_LIMITS.games)
  })
})
