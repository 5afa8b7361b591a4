import { describe, expect, test } from 'vitest'
import { collectionOf, dealtCards } from '../../../src/engine/league/album'
import { totalsOf } from '../../../src/engine/league/totals'
import { Roster } from '../../../src/engine/league/roster'
import { tonightsGames, winsAt } from '../../../src/engine/league/tonight'
import { leagueAt } from '../../../src/main/host/league/room-league'
import { atOnce } from '../../../src/main/host/storage/slices'
import { game, HOUR, remove, rename, rosterAfter } from './games'

const totalsIn = (roster, name) => totalsOf(roster.named(name).appearances)

function scores(...happenings) {
  const totals = rosterAfter(...happenings).people.map(({ name, appearances }) => [name, totalsOf(appearances)])
  return Object.fromEntries(totals.map(([name, { wins, games }]) => [name, `${wins}/${games}`]))
}

describe('a person', () => {
  test.each([
    ['Søren Å', 'SØREN A\u030a'],
    ['민지', '민지'.normalize('NFD')],
    ['Strauß', 'STRAUSS'],
    ['ΟΔΥΣΣΕΥΣ', 'οδυσσευσ'],
    ['Ｉｄａ', 'ida'],
    ['Liv ❤\ufe0f', 'liv ❤'],
  ])('is the same as %s and as %s, and goes by the latest spelling', (first, second) => {
    expect(scores(game([`*${first}`, 'Bo:easy']), game([second, '*Bo:easy']))).toEqual({ [second]: '1/2' })
  })

  test('is not someone with another accent or a number, nor a bot of that name', () => {
    expect(scores(game(['*Rene', 'René', 'Rene 2']), game(['*Rene:hard', 'Bo:easy']))).toEqual({
      Rene: '1/1',
      René: '0/1',
      'Rene 2': '0/1',
    })
  })
})

describe('a career', () => {
  test('counts a shared win for each, and a streak only over the games that the person was in', () => {
    const wins = [game(['*Ida', '*Bo']), game(['*Bo', 'Liv']), game(['*Ida', 'Bo']), game(['*Ida', 'Liv'])]
    const roster = rosterAfter(...wins, game(['Ida', '*Bo']), game(['*Ida', 'Bo']))
    expect(totalsIn(roster, 'Ida')).toMatchObject({ games: 5, wins: 4, bestStreak: 3, streak: 1 })
    expect(totalsIn(roster, 'Bo')).toMatchObject({ games: 5, wins: 3, bestStreak: 2, streak: 0 })
  })

  test('takes each record from its best game, but none from a game that ended in round 1', () => {
    const roster = rosterAfter(
      game([['*Ida', { worth: 3000, biggestRent: 50, levels: 9 }], 'Bo']),
      game([['Ida', { worth: 100, biggestRent: 700, levels: 2 }], '*Bo']),
      game([['*Ida', { worth: 100_000 }], 'Bo'], { rounds: 1 }),
    )
    expect(totalsIn(roster, 'Ida')).toMatchObject({ wins: 2, records: { worth: 3000, biggestRent: 700, levels: 9 } })
  })

  test('scores a solo game against its strongest bot, and a game with another person not at all', () => {
    const roster = rosterAfter(
      game(['*Ida', 'A:easy', 'B:normal']),
      game(['Ida', '*A:easy', 'B:hard']),
      game(['*Ida', 'Bo', 'B:hard']),
    )
    expect(totalsIn(roster, 'Ida').solo).toEqual({
      easy: { games: 0, wins: 0 },
      normal: { games: 1, wins: 1 },
      hard: { games: 1, wins: 0 },
    })
  })
})

describe('the owner', () => {
  const [fars, peters] = [game(['*Far', 'Bo']), game(['Peter', '*Bo'])]

  test('renames for past games, and for later ones if asked', () => {
    expect(scores(fars, rename('FAR', 'Peter'), fars)).toEqual({ Peter: '2/2', Bo: '0/2' })
    expect(scores(fars, rename('Far', 'Peter', false), fars)).toEqual({ Peter: '1/1', Far: '1/1', Bo: '0/2' })
  })

  test('can mend a spelling for good, and rename back', () => {
    expect(scores(fars, rename('Far', 'FAR'), fars)).toEqual({ FAR: '2/2', Bo: '0/2' })
    expect(scores(fars, rename('Far', 'Peter'), rename('Peter', 'Far'), fars)).toEqual({ Far: '2/2', Bo: '0/2' })
  })

  test('merges in the order of play, and an old name follows through further changes', () => {
    const roster = rosterAfter(fars, peters, fars, rename('Far', 'Peter'), rename('Peter', 'P'), fars, peters)
    expect(roster.people.map(({ name }) => name).sort()).toEqual(['Bo', 'P'])
    expect(totalsIn(roster, 'P')).toMatchObject({ games: 5, wins: 3, bestStreak: 2 })
  })

  test('makes one game of two merged seats, but two who sit down together later are two people', () => {
    const both = game(['Freja', '*Freja 2'])
    expect(scores(both, rename('Freja 2', 'Freja'))).toEqual({ Freja: '1/1' })
    expect(scores(both, rename('Freja 2', 'Freja'), both)).toEqual({ Freja: '1/2', 'Freja 2': '1/1' })
  })

  test('removes one person alone, who starts afresh under any of their names', () => {
    expect(scores(fars, remove('far'))).toEqual({ Bo: '0/1' })
    expect(scores(fars, rename('Far', 'Peter'), remove('Peter'), fars)).toEqual({ Far: '1/1', Bo: '0/2' })
  })
})

test('an album holds the best of each group’s copies, board by board', () => {
  const withCard = (card, more) => game([['Ida', { card }], 'Bo'], more)
  const ida = rosterAfter(
    withCard({ level: 5 }),
    withCard({ name: 'EXO' }),
    withCard({ name: 'bts', level: 1, bias: true }),
    withCard({}, { board: { id: 'mine' } }),
  ).named('Ida')
  expect(collectionOf(ida).album).toMatchObject([
    { board: 'k-popoly', name: 'bts', copies: 2, level: 5, bias: true },
    { board: 'k-popoly', name: 'EXO', copies: 1, level: 0, bias: false },
    { board: 'mine', name: 'BTS', copies: 1 },
  ])
  expect(ida.appearances.map((each) => dealtCards(ida, each).card)).toMatchObject([
    { copy: 1, others: { copies: 1, level: 1, bias: true } },
    { copy: 1, others: null },
    { copy: 2, others: { copies: 1, level: 5, bias: false } },
    { copy: 1, others: null },
  ])
})

test('tonight reaches back to a gap of six hours, and takes in what two of the people played in another room', () => {
  const roster = rosterAfter(
    game(['*Ida', 'Bo'], { at: 0 }),
    game(['*Ida', 'Bo'], { at: 7 * HOUR, room: 'earlier' }),
    game(['*Ida', 'Liv'], { at: 8 * HOUR, room: 'other' }),
    game(['*Ida', 'Bo'], { at: 9 * HOUR, room: 'imported', witnessed: false }),
    game(['Ida', 'Bo', '*Mina:easy'], { at: 12 * HOUR }),
  )
  const people = ['Ida', 'Bo'].map((name) => ({ id: name, name, bot: null, person: roster.named(name) }))
  const sitters = [...people, { id: 'Mina', name: 'Mina', bot: 'easy' }]
  const games = tonightsGames(roster, 'room', sitters, 17 * HOUR)
  expect([games.length, ...winsAt(roster, sitters, games)]).toEqual([2, 1, 0, 1])
  expect(tonightsGames(roster, 'room', sitters, 19 * HOUR)).toEqual([])
})

test('a room’s question reads as much of a large league as of a small one, whatever its guests are called', () => {
  function readsWith(count) {
    let reads = 0
    const counting = { get: (target, key) => ((reads += 1), target[key]) }
    const games = Array.from({ length: count }, (_, day) => {
      const at = day * 24 * HOUR
      return new Proxy(game([['*Ida', { player: 'a' }], 'Bo'], { id: `id${day}`, at, order: at }), counting)
    })
    const roster = atOnce(Roster.of(games, []))
    const ask = (name, isLobby) => {
      const players = [{ id: 'a', name, bot: null }]
      return leagueAt({ room: 'room', players, isLobby }, roster, (count - 1) * 24 * HOUR)
    }
    expect(ask('Ida', true)).toMatchObject({ gamesTonight: 1, fans: [{ album: [{ copies: count }] }] })
    reads = 0
    for (const name of ['Ida', 'Bo', 'IDA', 'Liv']) ask(name, true)
    ask('Ida', false)
    return reads
  }
  expect(readsWith(5000)).toBe(readsWith(5))
})
