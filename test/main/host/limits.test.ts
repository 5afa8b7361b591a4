import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BOARD_LIMITS } from '../../../src/engine/board/board'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { LIMITS } from '../../../src/protocol/limits'
import { openTable, playOneMove } from '../../support/client'
import { writeSavedGame } from '../../support/late-game'
import { rejoin, runningHost, stopRefills } from './running-host'

/** Runs `misbehave` beside a game, which must then play on. */
async function besideAGame(misbehave, timing) {
  const host = await runningHost(timing)
  const clients = await openTable(host.link)
  await misbehave(host, clients)
  await playOneMove(clients)
  expect([clients[1].update.moves, host.logged]).toEqual([1, []])
}

const closing = (client) => client.until(() => client.closeCode)

describe.each(['ws', 'http'])('over %s', (transport) => {
  test('a message that breaks the schema gets a coded refusal that names the field', () =>
    besideAGame(async (host) => {
      const client = await host.guest({ transport })
      for (const text of [
        '',
        '{',
        'null',
        '[]',
        '7',
        '{"type":"constructor"}',
        '['.repeat(30_000),
        Buffer.from([0xff]),
      ]) {
        client.socket.send(text)
      }
      expect(await client.request({ type: 'sit', name: 7, token: 'star' })).toBe('badMessage')
      expect(client.last.refused.detail).toMatch(/^name: /)
      expect(client.received.filter(({ code }) => code === 'badMessage')).toHaveLength(9)
    }))

  test('the hello comes first, in time, and names the right protocol', () =>
    besideAGame(
      async (host) => {
        const hello = async (protocol) =>
          (await host.guest({ transport, hello: false })).request({ type: 'hello', protocol })
        expect([await hello(0), await hello(2)]).toEqual(['otherVersion', 'otherVersion'])
        const silent = await host.guest({ transport, hello: false })
        expect(await silent.request({ type: 'listSaves' })).toBe('helloFirst')
        expect(await closing(silent)).toBe(1008)
      },
      { helloMs: 4000 },
    ))

  test('a wrong owner secret makes a guest', () =>
    besideAGame(async (host) => {
      const client = await host.guest({ transport, hello: false })
      await client.must({ type: 'hello', protocol: 1, owner: 'guess' })
      expect([client.last.welcome.owner, await client.request({ type: 'listSaves' })]).toEqual([false, 'notOwner'])
    }))

  test('a message past the size limit closes that socket', () =>
    besideAGame(async (host) => {
      const client = await host.guest({ transport })
      client.socket.send('x'.repeat(LIMITS.messageBytes + 1))
      expect(await closing(client)).toBe(1009)
    }))

  test('a flood is cut off', () =>
    besideAGame(async (host) => {
      stopRefills()
      const client = await host.guest({ transport })
      for (let sent = 0; sent < LIMITS.messagesPerSecond * 20; sent++) client.send({ type: 'ping' })
      await closing(client)
      expect(client.last.refused.code).toBe('tooFast')
    }))

  test('one address cannot take all connections', () =>
    besideAGame(
      async (host, clients) => {
        let open = clients.length
        const takeAll = async () => {
          for (; open <= LIMITS.connectionsPerAddress; open++) {
            await host.guest({ transport, hello: false })
          }
        }
        await expect(takeAll()).rejects.toThrow(/429|ECONNRESET|EPIPE|hang up/)
        // A line's poll is a connection too.
        if (transport === 'ws') expect(open).toBe(LIMITS.connectionsPerAddress)
        else expect(open).toBeGreaterThan(LIMITS.connectionsPerAddress / 3)
      },
      { helloMs: 60_000 },
    ))

  test("a device's oldest connection gives way to its newest", () =>
    besideAGame(async (host, [owner]) => {
      const first = await host.guest({ transport })
      await first.join({ room: owner.room.id })
      for (let more = 0; more < LIMITS.connectionsPerDevice; more++) await rejoin(host, first)
      await closing(first)
    }))

  test('a client that reads nothing is dropped before its unsent bytes pile up', () =>
    besideAGame(
      async (host) => {
        const { file, room } = writeSavedGame(host.dataDir, { until: (_, move) => move === 500, pace: 'normal' })
        const owner = await host.owner()
        await owner.must({ type: 'resumeGame', file })
        await owner.must({ type: 'configure', paused: true })
        const deaf = await host.guest({ transport })
        await deaf.join({ room })
        await owner.until(() => owner.room.watchers === 1)
        deaf.socket.pause()
        for (let asked = 0; asked < 1000 && owner.room.watchers === 1; asked++) {
          deaf.send({ type: 'history', game: deaf.game.id, from: 0 })
          await new Promise((resolve) => setTimeout(resolve, 1200 / LIMITS.messagesPerSecond))
        }
        expect(owner.room.watchers).toBe(0)
      },
      { heartbeatMs: 600_000 },
    ))
})

test('a crowded room turns away strangers but not its players', () =>
  besideAGame(async (host, [owner, guest]) => {
    const watch = async () => (await host.guest()).join({ room: owner.room.id })
    for (let devices = 2; devices < LIMITS.devicesPerRoom; devices++) expect(await watch()).toBe('done')
    expect(await watch()).toBe('roomCrowded')
    expect((await rejoin(host, guest)).seats).toEqual([1])
  }))

test('past the limit on rooms an empty one gives way, and an occupied one does not', () =>
  besideAGame(async (host) => {
    const create = async () => {
      const owner = await host.owner()
      return { owner, answer: await owner.request({ type: 'createRoom', access: 'solo' }) }
    }
    const made = []
    for (let rooms = 1; rooms < LIMITS.rooms; rooms++) made.push(await create())
    expect((await create()).answer).toBe('tooManyRooms')
    made[0].owner.socket.close()
    await once(made[0].owner.socket, 'close')
    await expect.poll(async () => (await create()).answer).toBe('done')
  }))

test('the list of the most and largest boards reaches the owner, also twice in a row', () =>
  besideAGame(async (host) => {
    const text = (length) => ({ da: '별'.repeat(length), en: '별'.repeat(length) })
    const fill = (card) => ({ ...card, title: text(BOARD_LIMITS.cardTitle), text: text(BOARD_LIMITS.cardText) })
    const { chance, luck, ...board } = standardBoard()
    for (const tile of board.tiles) if (tile.name) tile.name = '별'.repeat(BOARD_LIMITS.groupName)
    mkdirSync(join(host.dataDir, 'boards'))
    for (let number = 0; number < LIMITS.boards; number++) {
      const largest = { ...board, id: `board-${number}`, chance: chance.map(fill), luck: luck.map(fill) }
      writeFileSync(join(host.dataDir, 'boards', `${number}.json`), JSON.stringify(largest))
    }
    const owner = await host.owner()
    const list = () => owner.request({ type: 'listBoards' })
    expect(await Promise.all([list(), list()])).toEqual(['done', 'done'])
    expect(Buffer.byteLength(JSON.stringify(owner.last.boards))).toBeGreaterThan(LIMITS.unsentBytes)
    expect(owner.last.boards.boards).toHaveLength(LIMITS.boards)
  }))
