import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { standardBoard } from '../../../../src/engine/board/standard-board'
import { gathering, idAt, simulatedHost } from '../gathering'
import { finishedSave, hallOf, rematch, scoresIn, tonightAt, win } from './evenings'

test('tonight’s score follows the people through rotated rematches, the lobby, a crash and a new room', async () => {
  const { host, owner, Ida, room } = await gathering({ people: ['owner', 'Ida', 'Bo'] })
  for (const name of ['Ida', 'Bo']) {
    await win(host, name)
    await rematch(host, owner)
  }
  await win(host, 'Ida')
  const score = { games: 3, owner: 0, Ida: 2, Bo: 1 }
  expect(await tonightAt(Ida)).toEqual(score)
  await owner.must({ type: 'backToLobby' })
  await host.restart()
  expect(await tonightAt(await host.enter('Ida', { room }))).toEqual(score)

  const next = await host.gather({ people: ['IDA', 'bo', 'Liv'], start: false })
  await next.owner.must({ type: 'start' })
  await host.settleDice()
  expect(await tonightAt(next.Liv)).toEqual({ games: 3, IDA: 2, bo: 1, Liv: 0 })
})

test('a guest learns nothing of anyone who has no seat in the room, and cannot change the league', async () => {
  const { host, owner, Ida } = await gathering()
  finishedSave(host.dataDir, 'one', { board: { ...standardBoard(), id: 'secret', name: 'Secret board' } })
  await win(host, 'Ida')
  await owner.must({ type: 'renamePerson', name: 'Ida', to: 'Nickname', follow: true })
  expect(JSON.stringify(await hallOf(host))).toMatch(/Freja.*Secret board/)

  await Ida.must({ type: 'showLeague' })
  expect(Ida.last.league.fans.map(({ player, album }) => [player, album.length])).toEqual([
    [idAt(Ida, 0), 1],
    [idAt(Ida, 1), 2],
  ])
  const asked = [
    { type: 'showHall' },
    { type: 'renamePerson', name: 'Freja', to: 'Ida', follow: true },
    { type: 'removePerson', name: 'Freja' },
  ]
  for (const message of asked) expect(await Ida.request(message)).toBe('notOwner')
  expect(JSON.stringify(Ida.received)).not.toMatch(/Freja|Oscar|Secret|Nickname/)
  expect(await (await host.connect('stranger')).request({ type: 'showLeague' })).toBe('notInRoom')
})

test('a card is turned by its own person, and all see it', async () => {
  const { host, owner, Ida } = await gathering()
  const turn = (screen) => screen.request({ type: 'turnCard', player: idAt(Ida, 1) })
  expect(await turn(Ida)).toBe('notNow')
  await win(host, 'Ida')
  expect([await turn(owner), await turn(Ida), await turn(Ida)]).toEqual(['notYourSeat', 'done', 'done'])
  expect(owner.received.filter(({ type }) => type === 'cardTurned')).toEqual([
    { type: 'cardTurned', game: Ida.game.id, player: idAt(Ida, 1) },
  ])
  await owner.must({ type: 'showLeague' })
  expect(owner.last.league.fans).toMatchObject([{ card: { turned: false, copy: 1 } }, { card: { turned: true } }])

  await rematch(host, owner)
  await owner.must({ type: 'showLeague' })
  expect(owner.last.league).toMatchObject({ game: null, fans: [{ card: null }, { card: null }] })
})

test('a second Freja is a person of her own, and a game that a stand-in finishes is its person’s', async () => {
  const { host, owner, Freja } = await gathering({ people: ['Freja', 'FREJA'] })
  await Freja.must({ type: 'standIn', player: idAt(owner, 0), on: true })
  await win(host, 'Freja')
  expect(scoresIn(await hallOf(host))).toEqual(['Freja 1/1', 'FREJA 2 0/1'])
})

test.each([
  ['Ida ❤', 'Ida ❤\ufe0f'],
  ['Weiß', 'WEISS'],
])('%s and %s at one table are two people, though the league reads both as one name', async (first, second) => {
  const { host } = await gathering({ people: [first, second] })
  await win(host, first)
  expect(scoresIn(await hallOf(host))).toEqual([`${first} 1/1`, `${second} 2 0/1`])
})

test('a save that is dated in the future does not take the later games there', async () => {
  const host = await simulatedHost()
  finishedSave(host.dataDir)
  const nextYear = new Date(Date.now() + 365 * 24 * 3_600_000)
  utimesSync(host.savePaths()[0], nextYear, nextYear)
  await hallOf(host)
  const { owner } = await host.gather()
  await owner.must({ type: 'removePerson', name: 'Oscar' })
  await win(host, 'Ida')
  await owner.must({ type: 'showLeague' })
  expect(owner.last.league.endedAt).toBeLessThan(Date.now() + 1000)
})

test('an old game that is opened again has its cards and its own date, and is not tonight’s', async () => {
  const host = await simulatedHost()
  const { file } = finishedSave(host.dataDir)
  const savedAt = new Date('2025-05-01T20:00Z')
  utimesSync(host.savePaths()[0], savedAt, savedAt)
  const owner = await host.connect('owner')
  await owner.must({ type: 'resumeGame', file })
  await owner.must({ type: 'showLeague' })
  const dealt = { card: { copy: 1 } }
  expect(owner.last.league).toMatchObject({ endedAt: savedAt.getTime(), gamesTonight: 0, fans: [dealt, dealt] })
})

test('the finale of an old game has no score from tonight, although the same people have played', async () => {
  const { host, owner } = await gathering({ people: ['Freja', 'Oscar'] })
  await win(host, 'Freja')
  expect(await tonightAt(owner)).toMatchObject({ games: 1 })
  const { file } = finishedSave(host.dataDir)
  const savedAt = new Date('2025-05-01T20:00Z')
  utimesSync(join(host.dataDir, 'saves', file), savedAt, savedAt)
  const later = await host.connect('owner')
  await later.must({ type: 'resumeGame', file })
  expect(await tonightAt(later)).toEqual({ games: 0, Freja: 0, Oscar: 0 })
})

test('a bot that wins has a score tonight, but no place in the hall', async () => {
  const { host, owner } = await gathering({ people: ['owner'], bots: 1 })
  const bot = owner.room.players[1].name
  await win(host, bot)
  expect(await tonightAt(owner)).toEqual({ games: 1, owner: 0, [bot]: 1 })
  expect((await hallOf(host)).people).toMatchObject([{ name: 'owner', solo: { normal: { games: 1, wins: 0 } } }])
})

test('a name that is typed in the lobby shows nothing, until that seat has been in a game under it', async () => {
  const { host, owner, Ida } = await gathering()
  await win(host, 'Ida')
  await owner.must({ type: 'backToLobby' })
  const seenBy = async (screen) => {
    await screen.must({ type: 'showLeague' })
    return screen.last.league.fans.map(({ winsTonight, album }) => [winsTonight, album.length])
  }
  finishedSave(host.dataDir, 'one', { board: { ...standardBoard(), id: 'secret', name: 'Secret board' } })
  await hallOf(host)
  await Ida.must({ type: 'editPlayer', player: idAt(Ida, 1), name: 'Freja' })
  expect((await seenBy(Ida))[1]).toEqual([1, 0])
  expect(JSON.stringify(Ida.received)).not.toContain('Secret')

  const next = await host.gather({ people: ['IDA', 'Owner'], start: false })
  expect([(await seenBy(next.IDA)).flat(), next.IDA.last.league.gamesTonight]).toEqual([[0, 0, 0, 0], 0])
  await next.owner.must({ type: 'start' })
  await host.settleDice()
  expect((await seenBy(next.IDA)).flat()).toEqual([1, 2, 0, 1])
})

test('tonight’s wins stay with a seat whose name is edited, also those from an earlier room', async () => {
  const { host } = await gathering()
  await win(host, 'Ida')
  const { owner, IDA } = await host.gather({ people: ['owner', 'IDA'] })
  await win(host, 'IDA')
  await owner.must({ type: 'backToLobby' })
  await IDA.must({ type: 'editPlayer', player: idAt(IDA, 1), name: 'Queen Ida' })
  expect(await tonightAt(IDA)).toEqual({ games: 2, owner: 0, 'Queen Ida': 2 })
  await owner.must({ type: 'start' })
  await host.settleDice()
  await win(host, 'Queen Ida')
  expect(await tonightAt(IDA)).toEqual({ games: 3, owner: 0, 'Queen Ida': 3 })
})

test.each([
  ['a merge of its two people', { name: 'Oscar', to: 'Freja', follow: true }],
  ['a merge the other way', { name: 'Freja', to: 'Oscar', follow: false }],
  ['a rename that is not followed', { name: 'Freja', to: 'Mor', follow: false }],
])('a finale keeps each seat’s card and wins after %s', async (_, change) => {
  const { host, owner } = await gathering({ people: ['Freja', 'Oscar'] })
  await win(host, 'Freja')
  const finale = async () => {
    await owner.must({ type: 'showLeague' })
    return owner.last.league.fans.map(({ winsTonight, card }) => [winsTonight, card.name])
  }
  const before = await finale()
  await owner.must({ type: 'renamePerson', ...change })
  expect([await finale(), before[0][1] === before[1][1]]).toEqual([before, false])
})
