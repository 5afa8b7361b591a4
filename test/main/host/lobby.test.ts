import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { LIMITS } from '../../../src/protocol/limits'
import { parseLink } from '../../../src/protocol/links'
import { decodeRoomCode, encodeRoomCode } from '../../../src/protocol/room-code'
import { openTable } from '../../support/client'
import { rejoin, runningHost } from './running-host'

const names = (client) => client.room.players.map(({ name }) => name)

async function lobby(options) {
  const host = await runningHost()
  const [owner, guest] = await openTable(host.link, { start: false, ...options })
  return { host, owner, guest, stranger: await host.guest(), code: owner.room.invite?.code }
}

function otherCode(code) {
  const real = decodeRoomCode(code)
  return encodeRoomCode({ ...real, pin: real.pin === 'AAAA' ? 'CCCC' : 'AAAA' })
}

test('the invite link and the code lead into the room', async () => {
  const { host, owner, stranger, code } = await lobby()
  expect(parseLink(owner.room.invite.link)).toEqual({ host: host.link.host, code })
  expect(await stranger.join({ code: code.toLowerCase().replaceAll('-', ' ') })).toBe('done')
  expect(stranger.room).toMatchObject({ id: owner.room.id, hosting: false, watchers: 1, adapters: [] })
  await owner.must({ type: 'locateCode', code })
  expect(owner.last.located.hosts).toEqual([host.link.host])
})

test('a wrong code, a taken token, a full room and a started game each have their own refusal', async () => {
  const { owner, stranger, code } = await lobby()
  const sit = (token) => stranger.request({ type: 'sit', name: 'Ida', token })
  expect(await stranger.join({ code: otherCode(code) })).toBe('wrongCode')
  await stranger.join({ code })
  expect(await sit('lightstick')).toBe('tokenTaken')
  for (let bot = 0; bot < 4; bot++) await owner.must({ type: 'addBot', level: 'easy' })
  expect(await sit('fingerHeart')).toBe('roomFull')
  expect(await owner.request({ type: 'addBot', level: 'easy' })).toBe('roomFull')
  await owner.must({ type: 'start' })
  expect(await sit('fingerHeart')).toBe('alreadyStarted')
  await stranger.until(() => stranger.update)
  expect(new Set(stranger.game.players.map(({ token }) => token)).size).toBe(6)
})

test('a private room needs its code, except from a device that has a seat', async () => {
  const { host, owner, guest, stranger } = await lobby({ access: 'private' })
  expect(await stranger.join({ room: owner.room.id })).toBe('codeNeeded')
  expect((await rejoin(host, guest)).seats).toEqual([1])
  await owner.must({ type: 'configure', access: 'open' })
  expect(await stranger.join({ room: owner.room.id })).toBe('done')
})

test('a solo room has no invite and admits only the owner', async () => {
  const { owner, stranger } = await lobby({ access: 'solo', guests: 0 })
  expect(owner.room.invite).toBeNull()
  expect(await stranger.join({ room: owner.room.id })).toBe('roomNotOpen')
})

test('guessing is cut off for that address alone, and never locks out a seat', async () => {
  const { host, guest, stranger, code } = await lobby({ access: 'private' })
  const answers = []
  for (let guess = 0; guess < LIMITS.wrongGuessesPerMinute + 5; guess++) {
    answers.push(await stranger.join({ code: otherCode(code) }))
  }
  expect(answers.slice(0, LIMITS.wrongGuessesPerMinute)).toEqual(Array(LIMITS.wrongGuessesPerMinute).fill('wrongCode'))
  expect([answers.at(-1), await stranger.join({ code })]).toEqual(['tooManyGuesses', 'tooManyGuesses'])
  expect(await (await host.guest({ key: guest.key })).join({ code })).toBe('done')
})

test('several people share a screen, and a repeated request takes no second seat', async () => {
  const { guest } = await lobby()
  for (let time = 0; time < 2; time++) await guest.must({ type: 'sit', name: ' \u202eMormor ', token: 'crown' })
  expect(names(guest)).toEqual(['Player 0', 'Player 1', 'Mormor'])
  expect(guest.seats).toEqual([1, 2])
})

test("only the owner runs the room, and a guest cannot touch another's seat", async () => {
  const { owner, guest } = await lobby()
  const ownersOnly = [
    ...['listSaves', 'listBoards', 'start', 'rematch', 'backToLobby', 'shuffleSeats', 'closeRoom'].map((type) => ({
      type,
    })),
    { type: 'createRoom', access: 'open' },
    { type: 'resumeGame', file: 'a.jsonl' },
    { type: 'deleteSave', file: 'a.jsonl' },
    { type: 'saveBoard', board: standardBoard() },
    { type: 'deleteBoard', board: 'mine' },
    { type: 'watchNearby', on: true },
    { type: 'locateCode', code: 'x' },
    { type: 'addBot', level: 'easy' },
    { type: 'configure', paused: true },
    { type: 'answerClaim', claim: owner.room.id, grant: true },
  ]
  for (const message of ownersOnly) expect(await guest.request(message), message.type).toBe('notOwner')
  const player = owner.room.players[0].id
  for (const type of ['removePlayer', 'editPlayer', 'standIn']) {
    expect(await guest.request({ type, player, on: true, name: 'Eve' })).toBe('notYourSeat')
  }
})

test('the owner removes a player, who is told, and cannot start alone', async () => {
  const { owner, guest } = await lobby()
  await owner.must({ type: 'removePlayer', player: owner.room.players[1].id })
  expect(await guest.until(() => guest.last.left)).toMatchObject({ reason: 'removed' })
  expect(await guest.request({ type: 'sit', name: 'Again', token: 'star' })).toBe('notInRoom')
  expect(await owner.request({ type: 'start' })).toBe('tooFewPlayers')
})

test('shuffling reorders the same players', async () => {
  const { owner } = await lobby({ bots: 4 })
  const before = names(owner)
  const orders = new Set()
  for (let shuffle = 0; shuffle < 10; shuffle++) {
    await owner.must({ type: 'shuffleSeats' })
    orders.add(names(owner).join())
  }
  expect(orders.size).toBeGreaterThan(1)
  expect(names(owner).sort()).toEqual(before.sort())
})

test('guests see the rules before the start, get the board with the game, and keep it when it is deleted', async () => {
  const { owner, guest } = await lobby()
  const board = { ...standardBoard(), id: 'mine', name: 'Mit bræt' }
  board.tiles[1].name = '(G)I-DLE'
  await owner.must({ type: 'saveBoard', board })
  expect(await owner.request({ type: 'configure', board: 'other', rules: { pot: false } })).toBe('noSuchBoard')
  expect(owner.room.rules.pot).toBe(true)
  await owner.must({ type: 'configure', board: 'mine', rules: { knockout: true } })
  await guest.until(() => guest.room.rules.knockout && guest.room.board.name === 'Mit bræt')
  await owner.must({ type: 'start' })
  await owner.must({ type: 'deleteBoard', board: 'mine' })
  expect(owner.last.boards.boards).toEqual([])
  expect((await guest.until(() => guest.game)).board).toEqual(board)
  expect(await owner.request({ type: 'configure', rules: {} })).toBe('alreadyStarted')
})

test('leaving the lobby frees the seat, and the owner leaving closes it', async () => {
  const { owner, guest, stranger, code } = await lobby()
  await stranger.join({ code })
  await guest.must({ type: 'leave' })
  await owner.until(() => owner.room.players.length === 1)
  await owner.must({ type: 'leave' })
  expect(await stranger.until(() => stranger.last.left)).toMatchObject({ reason: 'closed', saved: false })
})

test.each([
  ['grows when it is normalised', `a${'\u0344\u0344\u200d'.repeat(300)}`],
  ['is one endless syllable', '\u1100'.repeat(900)],
])('a name that %s is refused, so that every screen can still read the room', async (_, name) => {
  const { owner, guest } = await lobby()
  expect(await guest.request({ type: 'sit', name, token: 'star' })).toBe('nameTooLong')
  expect(await guest.request({ type: 'editPlayer', player: owner.room.players[1].id, name })).toBe('nameTooLong')
})
