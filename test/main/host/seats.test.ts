import { describe, expect, test } from 'vitest'
import { deviceOf, hostProof } from '../../../src/protocol/host-proof'
import { LIMITS } from '../../../src/protocol/limits'
import { HOST_ADDRESS } from '../../support/simulated-host'
import { gathering, idAt } from './gathering'

const names = (screen) => screen.room.players.map(({ name }) => name)
const claim = (screen, seat) => screen.request({ type: 'claimSeat', player: idAt(screen, seat) })
const allow = (owner, { id }) => owner.request({ type: 'answerClaim', claim: id, grant: true })

describe('a request for a seat', () => {
  async function awaySeat(options) {
    const table = await gathering({ people: ['owner', 'Ida', 'Bo'], access: 'private', ...options })
    table.Ida.drop()
    return { ...table, phone: await table.host.enter('phone', { code: table.code }) }
  }

  test('says who asks, stays the same when it is repeated, and ends the others once it is granted', async () => {
    const { owner, Bo, phone } = await awaySeat()
    for (const asker of [Bo, phone]) await claim(asker, 1)
    const [rivals, phones] = owner.room.claims
    expect([rivals.asker.players, phones.asker.players]).toEqual([[idAt(owner, 2)], []])
    expect(phone.room.claims).toEqual([{ ...phones, mine: true }])
    expect(phones.asker.number).not.toBe(rivals.asker.number)
    await claim(phone, 1)
    expect([await allow(owner, phones), phone.seats, owner.room.claims]).toEqual(['done', [1], []])
    expect([await allow(owner, rivals), Bo.seats]).toEqual(['seatNotAway', [2]])
  })

  test('can be withdrawn, and lapses when the player is back', async () => {
    const { host, room, owner, phone } = await awaySeat()
    await claim(phone, 1)
    await phone.must({ type: 'withdrawClaim' })
    expect(owner.room.claims).toEqual([])
    await claim(phone, 1)
    await host.enter('Ida', { room })
    expect(owner.room.claims).toEqual([])
  })

  test('outlives reloads and a restart, also when it is for the seat of the owner', async () => {
    const { host, room, owner, Bo, phone } = await awaySeat()
    await claim(phone, 1)
    owner.drop()
    await claim(Bo, 0)
    phone.drop()
    const { claims } = (await host.enter('owner', { room })).room
    expect(claims).toHaveLength(2)
    await host.restart()
    const resumed = await host.resume(room)
    expect(resumed.room.claims).toEqual(claims)
    await allow(resumed, claims[0])
    expect((await host.enter('phone', { room })).seats).toEqual([1])
  })

  test('covers all of a device’s seats, in the lobby too', async () => {
    const { host, code, owner, Ida } = await gathering({ start: false })
    await Ida.must({ type: 'sit', name: 'Mormor', token: 'crown' })
    Ida.drop()
    const phone = await host.enter('phone', { code })
    await claim(phone, 1)
    expect(owner.room.claims[0].along).toEqual([idAt(owner, 2)])
    await allow(owner, owner.room.claims[0])
    expect(phone.seats).toEqual([1, 2])
  })

  test('never takes along the seat of someone who sat down elsewhere', async () => {
    const { host, room, owner, Bo } = await awaySeat()
    Bo.drop()
    for (const seat of [1, 2]) await claim(owner, seat)
    const [BoAgain, Ida] = [await host.enter('Bo', { room }), await host.enter('Ida', { room })]
    for (const [asker, seat] of [
      [BoAgain, 2],
      [Ida, 1],
    ]) {
      await claim(asker, seat)
      await allow(owner, owner.room.claims[0])
    }
    expect([owner.seats, Ida.seats, BoAgain.seats]).toEqual([[0], [1], [2]])
    expect(owner.room.players.filter(({ wasMine }) => wasMine)).toEqual([])
  })

  test('brings back a seat that the owner took, without the owner’s own', async () => {
    const { host, room, owner } = await awaySeat()
    await claim(owner, 1)
    await host.restart()
    const resumed = await host.resume(room)
    const Ida = await host.enter('Ida', { room })
    expect([resumed.seats, Ida.seats, Ida.room.players[1].wasMine]).toEqual([[0, 1], [], true])
    expect([await claim(Ida, 0), await claim(Ida, 1)]).toEqual(['seatNotAway', 'done'])
    expect(resumed.room.claims).toMatchObject([{ along: [], asker: { heldBefore: true } }])
    await allow(resumed, resumed.room.claims[0])
    expect([resumed.seats, Ida.seats]).toEqual([[0], [1]])
  })
})

test.each([
  ['was taken out', ({ owner, Ida }) => (Ida.drop(), owner.must({ type: 'removePlayer', player: idAt(owner, 1) }))],
  ['has left', ({ Ida }) => Ida.must({ type: 'leave' })],
])('a player who %s is not in the rematch, even after a restart', async (how, go) => {
  const table = await gathering({ people: ['owner', 'Ida', 'Bo'] })
  const { host, room } = table
  await go(table)
  await host.restart()
  const owner = await host.resume(room)
  if (how === 'was taken out') await host.enter('Ida', { room })
  await owner.must({ type: 'voteStop', game: owner.game.id, seat: 0, agree: true })
  host.time.pass(6000)
  await owner.must({ type: 'rematch' })
  expect(names(owner)).toEqual(['owner', 'Bo'])
})

test.each([false, true])('leaving in one of two tabs keeps the seat (game started: %s)', async (start) => {
  const { host, room, owner, Ida } = await gathering({ start })
  const other = await host.enter('Ida', { room })
  await Ida.must({ type: 'leave' })
  expect(other.room.players[1]).toMatchObject({ mine: true, away: false, standIn: false })
  if (!start) return
  await owner.play(0, { type: 'resign' })
  await owner.must({ type: 'rematch' })
  expect(names(other)).toEqual(['owner', 'Ida'])
})

describe('a guest who is removed', () => {
  const remove = (owner) => owner.must({ type: 'removePlayer', player: idAt(owner, 1) })

  test('cannot get back into a private room with the same code, under any key', async () => {
    const { host, room, code, owner, Ida, Bo } = await gathering({
      people: ['owner', 'Ida', 'Bo'],
      access: 'private',
      start: false,
    })
    Bo.drop()
    await remove(owner)
    const newCode = owner.room.invite.code
    expect(JSON.stringify(Ida.received)).not.toContain(newCode)
    await host.restart()
    const [again, disguised] = [await host.connect('Ida'), await host.connect('not Ida')]
    expect([await again.join({ room, code }), await disguised.join({ code })]).toEqual(['wrongCode', 'wrongCode'])
    expect(again.last.refused.because).toBe('removed')
    expect((await host.enter('Bo', { room, code })).seats).toEqual([1])
    expect(await again.join({ code: newCode })).toBe('done')
  })

  test('from an open room changes its code only once it is made private', async () => {
    const { code, owner, Ida } = await gathering({ start: false })
    await remove(owner)
    expect(owner.room.invite.code).toBe(code)
    await owner.must({ type: 'configure', access: 'private' })
    expect(await Ida.join({ code })).toBe('wrongCode')
  })
})

test('two players with one name are told apart, and neither is refused', async () => {
  const { host, code, owner } = await gathering({ start: false })
  const longest = 'x'.repeat(LIMITS.nameLength)
  const other = await host.enter('other', { code })
  for (let resent = 0; resent < 2; resent++) await other.must({ type: 'sit', name: 'IDA', token: 'crown' })
  for (const token of ['star', 'bunny']) await other.must({ type: 'sit', name: longest, token })
  await owner.must({ type: 'editPlayer', player: idAt(owner, 0), name: 'ida' })
  await other.must({ type: 'editPlayer', player: idAt(owner, 2), token: 'headphones' })
  expect(names(owner)).toEqual(['ida 3', 'Ida', 'IDA 2', longest, `${longest.slice(2)} 2`])
})

test('the owner sees how many guests are still choosing a name', async () => {
  const { host, code, owner, Ida } = await gathering({ start: false })
  await host.enter('late', { code })
  expect(owner.room.stillChoosing).toBe(1)
  await Ida.must({ type: 'typing', on: true })
  expect(owner.room.stillChoosing).toBe(2)
  Ida.drop()
  expect(owner.room.stillChoosing).toBe(1)
})

test('a host proves itself to a device that it has seated, for the address that was called', async () => {
  const { host, room, Ida } = await gathering()
  const caller = await host.connect('Ida')
  const terms = { device: deviceOf(Ida.key), room, challenge: 'c'.repeat(64) }
  await caller.must({ type: 'prove', room, challenge: terms.challenge })
  expect(caller.last.proof.proofs).toEqual([hostProof({ ...terms, host: HOST_ADDRESS })])
  expect(caller.last.proof.proofs).not.toContain(hostProof({ ...terms, host: '127.0.0.2:47470' }))
})

describe('the owner gives away', () => {
  const free = (screen, seat) => screen.request({ type: 'freeSeat', player: idAt(screen, seat) })

  async function seatNewPhone({ host, code }, owner, seat) {
    const phone = await host.enter('new phone', { code })
    await claim(phone, seat)
    await allow(owner, owner.room.claims[0])
    return phone
  }

  test('a seat that was played from the owner’s screen, and keeps the own one', async () => {
    const table = await gathering({ access: 'private' })
    const { owner, Ida } = table
    Ida.drop()
    await claim(owner, 1)
    expect([await free(owner, 1), owner.seats]).toEqual(['done', [0]])
    expect([(await seatNewPhone(table, owner, 1)).seats, owner.seats]).toEqual([[1], [0]])
  })

  test('a seat that a phone took by mistake, which then opens to that phone no more, even after a crash', async () => {
    const table = await gathering()
    const { host, room, Ida } = table
    await free(table.owner, 1)
    expect([Ida.seats, await Ida.play(1, { type: 'resign' })]).toEqual([[], 'notYourSeat'])
    await host.restart()
    const owner = await host.resume(room)
    expect((await host.enter('Ida', { room })).seats).toEqual([])
    expect((await seatNewPhone(table, owner, 1)).seats).toEqual([1])
  })

  test('the own seat, for which nothing is played meanwhile', async () => {
    const table = await gathering()
    const { host, owner } = table
    await free(owner, 0)
    host.time.pass(120_000)
    expect([owner.room.standstill, owner.update.moves]).toEqual([{ reason: 'awaited', seats: [0] }, 0])
    expect(await (await seatNewPhone(table, owner, 0)).play(0, { type: 'roll' })).toBe('done')
  })

  test('one of two seats at a screen', async () => {
    const table = await gathering({ start: false })
    const { owner, Ida } = table
    await Ida.must({ type: 'sit', name: 'Mormor', token: 'crown' })
    await free(owner, 2)
    expect([(await seatNewPhone(table, owner, 2)).seats, Ida.seats]).toEqual([[2], [1]])
  })

  test('no bot’s seat and none in a solo game, and a guest gives away none', async () => {
    const { owner, Ida } = await gathering({ bots: 1 })
    const solo = await gathering({ people: ['owner'], bots: 1, access: 'solo' })
    expect([await free(owner, 2), await free(solo.owner, 0), await free(Ida, 1)]).toEqual([
      'notNow',
      'notNow',
      'notOwner',
    ])
  })
})

test('only the owner can take a player out, and the move says that it was the owner', async () => {
  const { owner, Ida, Bo } = await gathering({ people: ['owner', 'Ida', 'Bo'] })
  expect(await Bo.play(2, { type: 'resign', takenOut: true })).toBe('notOwner')
  Ida.drop()
  await owner.must({ type: 'removePlayer', player: idAt(owner, 1) })
  expect(Bo.update.events).toEqual([{ type: 'wentBankrupt', seat: 1, reason: 'resigned', pops: 1500, takenOut: true }])
  await Bo.play(2, { type: 'resign' })
  expect(Bo.update.events[0]).not.toHaveProperty('takenOut')
})

test('a name that shows nothing is refused wherever a name is chosen', async () => {
  const { host, code, Ida } = await gathering({ start: false })
  const [phone, name] = [await host.enter('phone', { code }), '\u2800\u2800']
  expect([
    await phone.request({ type: 'sit', name, token: 'crown' }),
    await phone.request({ type: 'nameFan', name }),
    await Ida.request({ type: 'editPlayer', player: idAt(Ida, 1), name }),
  ]).toEqual(['nameEmpty', 'nameEmpty', 'nameEmpty'])
})

test('the owner’s other browser finds the open lobbies, and a guest does not', async () => {
  const { host, room, Ida } = await gathering({ start: false, access: 'private' })
  await host.gather({ people: ['owner', 'Bo'] })
  const browser = await host.connect('owner')
  await browser.must({ type: 'listLobbies' })
  expect(browser.last.lobbies.lobbies).toMatchObject([{ id: room, players: [{ name: 'owner' }, { name: 'Ida' }] }])
  expect(JSON.stringify(browser.last.lobbies)).not.toContain(deviceOf(Ida.key))
  expect([await browser.join({ room }), browser.seats]).toEqual(['done', [0]])
  expect(await Ida.request({ type: 'listLobbies' })).toBe('notOwner')
})
