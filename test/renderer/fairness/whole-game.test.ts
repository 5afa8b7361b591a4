import { describe, expect, test } from 'vitest'
import { decide } from '../../../src/engine/decide'
import { timelineOf } from '../../../src/engine/record/timeline'
import { useWitness } from '../../../src/renderer/game/fairness/witness'
import { openRecord } from '../../../src/renderer/screens/replay/open-record'
import { joinLink } from '../../../src/renderer/game/session/join'
import { fairGame } from '../../engine/record/fair-game'
import { FORGERIES } from '../../engine/record/forgeries'
import { randomGame } from '../../engine/record/random-game'
import { fileOf } from '../replay/record-file'
import { CODE, FakeHost, GAME, openPage, OWN, pass, roomMessage, updateMessage } from '../session/fake-world'

const PAGE = 40
const fair = fairGame()

/** Tells a device of a game, of which it holds the first `moves`. */
class TellingHost extends FakeHost {
  id = GAME

  constructor(game) {
    super(OWN)
    this.hold(game, 0)
    this.answers.history = ({ from }) =>
      this.send({
        type: 'history',
        game: this.id,
        from,
        moves: this.game.moves.slice(from, Math.min(from + PAGE, this.moves)),
      })
  }

  hold(game, moves) {
    Object.assign(this, { game, moves, stateAt: timelineOf(game).stateAt })
  }

  admit() {
    const players = this.game.players.map((player, seat) => ({ ...player, id: String(seat).repeat(16) }))
    this.send(roomMessage())
    this.send({ type: 'game', game: { ...this.game, id: this.id, players } })
    this.tell([])
  }

  tell(events, state = this.stateAt(this.moves)) {
    // A forger would hide that the pot has paid out more than it held.
    const pot = Math.max(0, state.pot)
    const seed = state.outcome && this.game.seed
    this.send({ ...updateMessage(this.moves, events), game: this.id, state: { ...state, pot }, seed })
  }

  async playTo(moves = this.game.moves.length) {
    while (this.moves < moves) this.tell(this.game.moves[this.moves++])
    await pass()
  }

  /** It comes back with another past, and has `moves` of it by the time that the device has rejoined. */
  async losePower(game, moves) {
    this.hangUp()
    this.hold(game, moves)
    await pass(3000)
  }
}

async function watch(game) {
  const host = new TellingHost(game)
  const { match } = await openPage()
  const witness = useWitness()
  await joinLink({ host: OWN, code: CODE })
  await pass()
  return { host, match, witness }
}

describe.each(FORGERIES)('where $what', ({ game, kind }) => {
  test('a device at the table warns', async () => {
    const { host, witness } = await watch(game)
    await host.playTo()
    expect(witness.verdict).toMatchObject({ status: 'warning', fault: { kind } })
  })

  test('the opened record warns', async () => {
    const { verdict } = await openRecord(fileOf(game))
    expect(verdict).toMatchObject({ status: 'warning', fault: { kind } })
  })
})

test.each([
  ['another winner', (state) => (state.outcome.winners = [0])],
  ['other pops', (state) => (state.players[0].pops += 1)],
])('a host that shows %s than its true moves give is caught', async (_what, alter) => {
  const { host, witness } = await watch(fair)
  await host.playTo()
  expect(witness.verdict.status).toBe('verified')
  const state = structuredClone(host.stateAt(host.moves))
  alter(state)
  host.tell([], state)
  await pass()
  expect(witness.verdict.fault).toEqual({ kind: 'result' })
})

/** The fair game, but a player gives up after so many moves, so that the same rolls fall to others. */
function withOneFewerFrom(moves) {
  const { events } = decide({ ...fair, state: timelineOf(fair).stateAt(moves) }, 2, { type: 'resign' })
  return randomGame({ moves: [...fair.moves.slice(0, moves), events], length: 170 })
}

describe('after a power cut', () => {
  const [KEPT, SEEN] = [50, 80]
  const other = withOneFewerFrom(KEPT)

  test.each([
    ['before anything is played again', KEPT],
    ['at the very move that it last saw', SEEN],
    ['one move past that', SEEN + 1],
    ['well past that', SEEN + 20],
    ['after the end', other.moves.length],
  ])('a device that is back %s drops the lost moves, and gives no alarm', async (_when, moves) => {
    const { host, match, witness } = await watch(fair)
    await host.playTo(SEEN)
    await host.losePower(other, moves)
    await host.playTo()
    expect(match.history).toEqual(other.moves)
    expect(witness.verdict.status).toBe('verified')
  })

  test('a roll may draw no card, or one from the other deck, the second time', async () => {
    const decksIn = ({ moves }) =>
      moves.filter(([{ type }]) => type === 'diceRolled').map((move) => move.find(({ deck }) => deck)?.deck ?? 'none')
    const rolledAgain = new Set()
    for (const at of [1, 4, 9, 16, 25]) {
      const again = withOneFewerFrom(at)
      const { host, witness } = await watch(fair)
      await host.playTo(fair.moves.length - 1)
      await host.losePower(again, at)
      await host.playTo()
      expect(witness.verdict.status).toBe('verified')
      decksIn(fair).forEach((deck, roll) => rolledAgain.add(`${deck} ${decksIn(again)[roll]}`))
    }
    expect([...rolledAgain]).toEqual(expect.arrayContaining(['chance none', 'none chance', 'luck chance']))
  })

  test('a lost end takes its verdict back, and the new end is verified', async () => {
    const { host, witness } = await watch(fair)
    await host.playTo()
    const moves = fair.moves.slice(0, -1)
    await host.losePower(randomGame({ moves, length: 0 }), moves.length)
    expect(witness.verdict).toBeNull()
    await host.playTo()
    expect(witness.verdict.status).toBe('verified')
  })

  test('an end that was replaced in as many moves is fetched again', async () => {
    const { host, match, witness } = await watch(fair)
    await host.playTo()
    const agreed = randomGame({ moves: fair.moves.slice(0, -1), length: 0 })
    await host.losePower(agreed, fair.moves.length)
    expect([match.history, witness.verdict.status]).toEqual([agreed.moves, 'verified'])
  })

  test.each([
    ['its first moves', GAME],
    ['the whole game, which starts anew', 'c'.repeat(16)],
  ])('a host that has lost %s gives no alarm', async (_what, id) => {
    const { host, witness } = await watch(fair)
    await host.playTo(5)
    host.id = id
    await host.losePower(randomGame({ seed: 1, length: 60 }), 0)
    await host.playTo()
    expect(witness.verdict.status).toBe('verified')
  })

  test('a roll that was really changed is still caught, though the history no longer holds it', async () => {
    const cheated = fairGame()
    const [roll] = cheated.moves.slice(KEPT).find(([{ type }]) => type === 'diceRolled')
    roll.dice[0] = (roll.dice[0] % 6) + 1
    const { host, witness } = await watch(cheated)
    await host.playTo(SEEN)
    await host.losePower(other, KEPT)
    await host.playTo()
    expect(witness.verdict.fault).toMatchObject({ kind: 'dice', roll: roll.roll })
  })
})

test('a device that rejoins a game in which nothing has happened fetches nothing', async () => {
  const { host, match } = await watch(fair)
  await host.playTo(50)
  await host.losePower(fair, 50)
  expect([host.got('join').length, host.got('history'), match.historyComplete]).toEqual([2, [], true])
})
