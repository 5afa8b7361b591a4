import { describe, expect, test } from 'vitest'
import { gathering, idAt } from './gathering'

const PAUSE = { type: 'configure', paused: true }
const namesAt = (screen) => screen.game.players.map(({ name }) => name)

async function lentToIda(options) {
  const party = await gathering({ people: ['owner', 'Ida', 'Bo'], ...options })
  await party.owner.must({ type: 'lendRemote', player: idAt(party.owner, 1) })
  return party
}

async function finish({ owner }) {
  const { host, game } = owner
  for (const screen of host.screens) {
    for (const seat of screen.seats) await screen.request({ type: 'voteStop', game: game.id, seat, agree: true })
  }
  expect(owner.room.phase).toBe('over')
}

describe('the remote', () => {
  test('starts, pauses, resumes and rematches, from that phone alone', async () => {
    const party = await lentToIda({ start: false })
    const { host, owner, Ida, Bo } = party
    expect([owner, Ida, Bo].map(({ room }) => room.remote)).toEqual(
      [false, true, false].map((mine) => ({ player: idAt(owner, 1), mine })),
    )
    async function onlyIda(request) {
      expect(await Bo.request(request)).toBe('notOwner')
      await Ida.must(request)
    }
    await onlyIda({ type: 'start' })
    await host.settleDice()
    await onlyIda(PAUSE)
    expect(owner.room.paused).toBe(true)
    await onlyIda({ type: 'configure', paused: false })
    await finish(party)
    await onlyIda({ type: 'rematch' })
    await host.settleDice()
    expect(Ida.room).toMatchObject({ phase: 'playing', remote: { mine: true } })
  })

  test('does nothing else', async () => {
    const { owner, Ida } = await lentToIda()
    const requests = [
      { ...PAUSE, pace: 'fast' },
      { type: 'configure', turnSeconds: 15 },
      { type: 'configure', access: 'private' },
      { type: 'lendRemote', player: idAt(Ida, 2) },
      ...['backToLobby', 'closeRoom', 'shuffleSeats', 'listSaves'].map((type) => ({ type })),
    ]
    for (const request of requests) expect(await Ida.request(request), request.type).toBe('notOwner')
    expect(await Ida.request({ type: 'removePlayer', player: idAt(Ida, 2) })).toBe('notYourSeat')
    expect(owner.room.paused).toBe(false)
  })

  test('is of no use in another room', async () => {
    const { host, Ida } = await lentToIda()
    const other = await host.gather({ people: ['owner', 'Bo'] })
    await Ida.join({ room: other.room })
    expect(await Ida.request(PAUSE)).toBe('notOwner')
  })

  test('goes only to a guest who is here', async () => {
    const { owner, Ida, Bo } = await gathering({ people: ['owner', 'Ida', 'Bo'], bots: 1, start: false })
    Bo.drop()
    expect([owner.room.remoteTakers, Ida.room.remoteTakers]).toEqual([[idAt(owner, 1)], []])
    const lend = (player) => owner.request({ type: 'lendRemote', player })
    for (const seat of [0, 2, 3]) expect(await lend(idAt(owner, seat))).toBe('notNow')
    expect(await lend('0'.repeat(16))).toBe('noSuchPlayer')
  })

  test('outlasts a locked phone and a crash', async () => {
    const { host, Ida, room } = await lentToIda()
    Ida.drop()
    await host.restart()
    await host.resume(room)
    await (await host.enter('Ida', { room })).must(PAUSE)
  })

  test.each([
    ['it is taken back', true, ({ owner }) => owner.must({ type: 'lendRemote', player: null })],
    ['the phone leaves the game', true, ({ Ida }) => Ida.must({ type: 'leave' })],
    ['the phone leaves the lobby', false, ({ Ida }) => Ida.must({ type: 'leave' })],
    ['its player is removed', false, ({ owner }) => owner.must({ type: 'removePlayer', player: idAt(owner, 1) })],
    [
      'its player is taken out',
      true,
      ({ owner, Ida }) => (Ida.drop(), owner.must({ type: 'removePlayer', player: idAt(owner, 1) })),
    ],
    [
      'its seat is handed over',
      true,
      ({ owner, Ida }) => (Ida.drop(), owner.must({ type: 'claimSeat', player: idAt(owner, 1) })),
    ],
  ])('is lost when %s', async (_, start, happen) => {
    const party = await lentToIda({ start })
    await happen(party)
    const back = await party.host.enter('Ida', { room: party.room })
    if (!start) await back.must({ type: 'sit', name: 'Ida', token: 'star' })
    expect([party.owner.room.remote, await back.request(start ? PAUSE : { type: 'start' })]).toEqual([null, 'notOwner'])
  })
})

describe('a rematch', () => {
  async function rematch(party, request) {
    await party.owner.must({ type: 'rematch', ...request })
    await party.host.settleDice()
    return namesAt(party.owner)
  }

  test('keeps the order, unless it is asked to move the first turn on', async () => {
    const party = await gathering({ people: ['owner', 'Ida', 'Bo'] })
    await finish(party)
    expect(await rematch(party)).toEqual(['owner', 'Ida', 'Bo'])
    await finish(party)
    expect(await rematch(party, { rotate: true })).toEqual(['Ida', 'Bo', 'owner'])
    expect(await party.Ida.play(0, { type: 'roll' })).toBe('done')
  })

  test('passes nobody over when the first player has gone home', async () => {
    const party = await gathering({ people: ['Ida', 'Bo', 'owner'] })
    await finish(party)
    await party.Ida.must({ type: 'leave' })
    expect(await rematch(party, { rotate: true })).toEqual(['Bo', 'owner'])
  })
})
