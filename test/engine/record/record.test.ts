import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decodeText } from '../../../src/engine/board/import/decode-text'
import { MAX_RECORD_BYTES, readRecord } from '../../../src/engine/record/read-record'
import { writeRecord } from '../../../src/engine/record/record'
import { eventsOf, fairGame, FROZEN_RECORD, FROZEN_RECORD_2, moveWith } from './fair-game'

const text = readFileSync(FROZEN_RECORD, 'utf8')

test('a record of version 1 is read, and written again as version 3', () => {
  const { record } = readRecord(text)
  expect(record.players.map(({ name }) => name)).toEqual(['Søren', '지민', 'Freja 💜'])
  expect(record.moves).toHaveLength(155)
  expect(JSON.parse(writeRecord(record))).toEqual({ ...fairGame(), version: 3 })
})

test('a record of version 2 is read, and written again as version 3', () => {
  const frozen = readFileSync(FROZEN_RECORD_2)
  const { record } = readRecord(String(frozen))
  expect(record.rules).toMatchObject({
    bias: true,
    sets: true,
    auctions: true,
    trading: true,
    debts: true,
    comeback: true,
  })
  const types = record.moves.flat().map(({ type }) => type)
  expect(types).toEqual(
    expect.arrayContaining(['biasPicked', 'auctionWon', 'tradeAccepted', 'debtOpened', 'comebackPaid']),
  )
  expect(JSON.parse(writeRecord(record))).toEqual({ ...JSON.parse(frozen), version: 3 })
})

test('a record holds no id or secret of a seat or a game', () => {
  const game = fairGame()
  const players = game.players.map((player) => ({ ...player, id: 'SECRET', device: 'SECRET' }))
  expect(writeRecord({ ...game, id: 'SECRET', diceKey: 'SECRET', players })).not.toContain('SECRET')
})

test.each([
  ['a byte order mark', Buffer.from(`\uFEFF${text}`)],
  ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['UTF-16 LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 LE and no mark', Buffer.from(text, 'utf16le')],
  ['UTF-16 BE and no mark', Buffer.from(text, 'utf16le').swap16()],
  ['indentation and a field of its own', Buffer.from(JSON.stringify({ note: 'mine', ...fairGame() }, null, 2))],
])('a record saved again with %s is the same record', (_how, bytes) => {
  expect(readRecord(decodeText(bytes).text)).toEqual({ ok: true, record: fairGame() })
})

test.each([
  ['', 'empty'],
  [' \r\n', 'empty'],
  ['Dear diary', 'notARecord'],
  ['null', 'notARecord'],
  ['[1, 2]', 'notARecord'],
  ['\x89PNG\0\0\0\rIHDR', 'notARecord'],
  [JSON.stringify(fairGame().board), 'notARecord'],
  ['['.repeat(100_000), 'notARecord'],
  [text.slice(0, -200), 'cutShort'],
])('text %# is refused with its cause', (content, cause) => {
  expect(readRecord(content)).toEqual({ ok: false, problem: { cause } })
})

test('a file over the limit is not read', () => {
  expect(readRecord(' '.repeat(MAX_RECORD_BYTES + 1)).problem).toEqual({ cause: 'tooLarge' })
})

const bought = fairGame().moves.findIndex(([first]) => first.type === 'groupBought')

test.each([
  ['a newer version', (game) => Object.assign(game, { version: 4, moves: 'new' }), { cause: 'tooNew', version: 4 }],
  [
    'a rule from a later release',
    (game) => Object.assign(game, { version: 3, rules: { ...game.rules, encores: true }, moves: [[{ type: 'new' }]] }),
    { cause: 'tooNew', version: 3, rule: 'encores' },
  ],
  ['an unknown rule in version 1', (game) => (game.rules.encores = true), { cause: 'badField', field: 'rules' }],
  ['no version', (game) => delete game.version, { cause: 'badField', field: 'version' }],
  ['no seed', (game) => delete game.seed, { cause: 'badField', field: 'seed' }],
  ['a bad price', (game) => (game.board.tiles[1].price = -1), { cause: 'badField', field: 'board.tiles.1.price' }],
  ['an unknown event', (game) => (game.moves[3][0].type = 'traded'), { cause: 'badMove', move: 3 }],
  ['an empty seat', (game) => (game.moves[3][0].seat = 5), { cause: 'badMove', move: 3 }],
  ['a bought corner', (game) => (moveWith(game, 'groupBought')[0].tile = 9), { cause: 'badMove', move: bought }],
  [
    'a winner who did not play',
    (game) => (eventsOf(game, 'gameEnded')[0].winners = [4]),
    { cause: 'badMove', move: 154 },
  ],
  [
    'a traded corner',
    (game) =>
      game.moves.unshift([
        { type: 'tradeProposed', seat: 0, trade: 0, to: 1, give: { tiles: [9], pops: 0 }, get: { tiles: [], pops: 1 } },
      ]),
    { cause: 'badMove', move: 0 },
  ],
  ['no winner', (game) => (eventsOf(game, 'gameEnded')[0].winners = []), { cause: 'badMove', move: 154 }],
  ['a move after the end', (game) => game.moves.push([{ type: 'lastRoundCalled' }]), { cause: 'badMove', move: 155 }],
  ['no end', (game) => game.moves.pop(), { cause: 'unfinished' }],
  ['no moves', (game) => (game.moves = []), { cause: 'unfinished' }],
])('a record with %s is refused with its cause', (_what, alter, problem) => {
  const game = fairGame()
  alter(game)
  expect(readRecord(JSON.stringify(game))).toEqual({ ok: false, problem })
})
