import assert from 'node:assert/strict'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { seededRandom } from '../../src/engine/bots/random'
import { PROTOCOL_VERSION } from '../../src/protocol/limits'
import { TRANSPORTS } from '../support/transports'
import { spawnWatchedHost } from './watched-host'
import { BAD_MESSAGES } from './bad-messages'
import { Device } from './device'
import { savedGames } from './saved-games'
import { openRoom, seatTable } from './table'
import { until } from './until'

const PROBE = fileURLToPath(new URL('memory-probe.cjs', import.meta.url))
const SENDERS = 10
/** Under the limit on messages a second, so that each message is read and not just counted. */
const PAUSE_MS = 12
const STAGES = 10
/** Room for the game's own history and for compiled code. Keeping the messages would take far more. */
const FLAT_BYTES = 3_000_000
const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1))

/** Sends bad messages to a host of its own, as watchers of a game that six players are playing there. */
export async function flood({ messages, seed }) {
  const host = await spawnWatchedHost({ nodeArgs: ['--expose-gc', '--require', PROBE] })
  const owner = new Device([host.link.host], host.link.owner)
  const senders = []
  let table
  try {
    const code = await openRoom(owner, { firstLap: false })
    table = await seatTable({ hosts: [host.link.host], code, seats: 6, seed })
    await owner.demand({ type: 'start' })
    await until(() => table.ledger.told > 0, 'the game to begin')

    const tally = { sent: 0, bytes: 0, answers: {} }
    const memory = []
    for (let n = 0; n < SENDERS; n++) senders.push(createSender(host.link.host, code, n, seededRandom(`${seed}/${n}`)))
    for (let stage = 0; stage < STAGES; stage++) {
      const movesBefore = table.ledger.told
      const game = () => ({ ...owner.update, players: owner.room.players })
      await Promise.all(senders.map((sender) => sender.send(messages / STAGES / SENDERS, game, tally)))
      assert(table.ledger.told > movesBefore, 'The game stood still')
      memory.push(await measure(host))
    }

    const movesMeanwhile = table.ledger.told
    for (const player of table.players) player.chooser.givingUp = true
    await until(table.isOver, 'the game to end')
    const account = await table.hostsAccount()
    table.ledger.audit(account, table.lastUpdates())
    table.ledger.replay({ ...account, saved: savedGames(host.dataDir, { history: true }).get(account.info.id) })
    assert.deepEqual(table.ledger.faults, [])
    assert.deepEqual(table.ledger.refusals, [], "A player's command was refused")
    assert(
      table.players.every(({ joins }) => joins === 0),
      'A player was disconnected',
    )
    assert(!tally.answers.hostError, 'A message made the host throw')
    const heldMb = memory.map(({ held }) => megabytes(held))
    assert(memory.at(-1).held - memory[0].held < FLAT_BYTES, `The host's memory grew: ${heldMb.join(', ')} MB`)
    const rssMb = memory.map(({ rss }) => megabytes(rss))
    return { messages: tally.sent, sentMb: megabytes(tally.bytes), movesMeanwhile, heldMb, rssMb, ...tally.answers }
  } finally {
    for (const closable of [owner, table, ...senders]) closable?.close()
    await host.kill()
  }
}

async function measure({ child }) {
  const report = once(child.stdout, 'data', { signal: AbortSignal.timeout(60_000) })
  child.kill('SIGUSR2')
  return JSON.parse(await report)
}

/** A watcher that waits for each answer, and comes back when the host hangs up on it. Every other one uses HTTP. */
function createSender(host, code, number, random) {
  const makers = Object.entries(BAD_MESSAGES)
  const key = number.toString(16).repeat(64)
  const open = number % 2 ? TRANSPORTS.http : TRANSPORTS.ws
  let socket, answer

  async function exchange(data) {
    answer = undefined
    socket.send(data)
    return until(() => answer, 'a refusal')
  }

  async function connect() {
    socket = open(host)
    socket.on('error', () => undefined)
    socket.on('close', () => {
      socket = null
      answer ??= 'hungUp'
    })
    socket.on('message', (data) => {
      const { type, code: refusal } = JSON.parse(data)
      if (type === 'refused' || type === 'done') answer = refusal ?? type
    })
    await once(socket, 'open')
    socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION }))
    assert.equal(await exchange(JSON.stringify({ type: 'join', id: 1, code, key })), 'done')
  }

  return {
    async send(count, game, tally) {
      for (let sent = 0; sent < count; sent++) {
        if (!socket) await connect()
        const [kind, make] = makers[Math.floor(random() * makers.length)]
        const data = make(game(), Math.floor(random() * 1e6))
        const refusal = await exchange(data)
        assert.notEqual(refusal, 'done', `The host accepted a message of the kind ${kind}`)
        tally.sent += 1
        tally.bytes += Buffer.byteLength(data)
        tally.answers[refusal] = (tally.answers[refusal] ?? 0) + 1
        await sleep(PAUSE_MS)
      }
    },
    close: () => socket?.terminate(),
  }
}
