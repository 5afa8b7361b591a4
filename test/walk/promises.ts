// What must hold at every step of the walk, judged only by what screens are told and what is on the disk.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_TIMING } from '../../src/main/host/time/timing'

/** No timer that the walk sets is longer than this. */
export const PATIENCE_MS = DEFAULT_TIMING.graceMs + 20_000

const FOR_A_SEAT = ['command', 'voteStop', 'react', 'showStance', 'showStep', 'showAnswer', 'showProgress']

const atTable = (screens) => [...screens].filter(({ room }) => room?.phase === 'playing')

export function everyStandstillIsExplained(screens) {
  for (const { room, update } of atTable(screens)) {
    const { reason, seats = [] } = room.standstill ?? {}
    assert.equal(update.clock.running, !reason, 'the clock stands still just when the room says why')
    assert.equal(reason === 'paused', room.paused)
    if (reason && reason !== 'paused') assert.ok(seats.length > 0, 'a standstill names someone')
    if (reason === 'deserted' || reason === 'awaited') assert.ok(seats.every((seat) => room.players[seat].away))
  }
}

export function allSeeOneGame(screens) {
  const seen = new Map()
  for (const { update } of atTable(screens)) {
    const { game, moves, state, waitingOn, actions } = update
    if (!seen.has(game)) seen.set(game, { moves, state, waitingOn, actions })
    assert.deepEqual({ moves, state, waitingOn, actions }, seen.get(game), 'all screens of a game show the same')
  }
}

/** Returns the check for when `PATIENCE_MS` has passed. */
export function watchForStalls(screens) {
  const before = atTable(screens).map((screen) => ({ screen, moves: screen.update.moves, show: screen.last.show }))
  return () => {
    for (const { screen, moves, show } of before) {
      const { room, update } = screen
      if (room?.phase !== 'playing' || room.standstill || update.moves > moves) continue
      if (update.state.show) {
        assert.notEqual(screen.last.show, show, 'a show waits for nobody')
        continue
      }
      const mayThink = update.waitingOn.map((seat) => room.players[seat]).every((p) => !p.bot && !p.away && !p.standIn)
      assert.ok(
        mayThink && update.clock.turnMsLeft === null,
        'a game that does not move waits for someone who is there',
      )
    }
  }
}

/** Keeps its own book of who may hold each seat, from the requests that were granted. */
export class SeatBook {
  #holders = new Map()
  #askers = new Map()
  #firstPhases = new Map()

  /** `before` is the sender's view as it sent the message. */
  noteDone(screen, message, before) {
    const give = (ids, device) => ids.forEach((id) => this.#holders.set(`${before.id} ${id}`, device))
    const isNew = ({ id }) => before.players.every((player) => player.id !== id)
    if (message.type === 'sit' || message.type === 'playStage')
      give(
        screen.room.players.filter(isNew).map(({ id }) => id),
        screen.device,
      )
    if (message.type === 'claimSeat' && screen.device !== 'owner') {
      this.#askers.set(screen.room.claims[0].id, screen.device)
    } else if (message.type === 'claimSeat') {
      const holder = this.holderOf(before, message.player)
      const taken = screen.room.players.filter(({ id, mine }) => mine && this.holderOf(before, id) === holder)
      give([message.player, ...taken.map(({ id }) => id)], 'owner')
    }
    if (message.type === 'freeSeat') give([message.player], 'nobody')
    if (message.type === 'answerClaim' && message.grant) {
      const { id, player, along } = before.claims.find(({ id }) => id === message.claim)
      give([player, ...along], this.#askers.get(id))
    }
    if (['start', 'rematch', 'configure'].includes(message.type) && screen.device !== 'owner') {
      assert.equal(this.holderOf(before, before.remote?.player), screen.device, 'a guest directs only with the remote')
      assert.ok(message.type !== 'configure' || Object.keys(message).join() === 'type,paused', 'and only pauses')
    }
    if (FOR_A_SEAT.includes(message.type) && message.seat !== null) {
      assert.equal(
        this.holderOf(before, before.players[message.seat].id),
        screen.device,
        'only its holder acts for a seat',
      )
    }
  }

  holderOf(room, player) {
    return this.#holders.get(`${room.id} ${player}`)
  }

  isForLooking(room) {
    return this.#firstPhases.get(room.id) === 'over' && room.phase === 'over'
  }

  /** A finished game that is opened only to be looked at is a new solo room, with every seat the owner's. */
  #meet({ id, phase, access, players }) {
    this.#firstPhases.set(id, phase)
    if (phase !== 'over' || access !== 'solo') return
    for (const player of players) this.#holders.set(`${id} ${player.id}`, 'owner')
  }

  check(screens) {
    for (const { room, device } of [...screens].filter(({ room }) => room)) {
      if (!this.#firstPhases.has(room.id)) this.#meet(room)
      for (const { id, bot, mine } of room.players) {
        assert.equal(mine, !bot && this.holderOf(room, id) === device, 'a seat is with the device that was given it')
      }
      assert.equal(new Set(room.players.map(({ name }) => name.toLowerCase())).size, room.players.length)
    }
  }
}

/** All that a refusal must leave as it was. */
export function traceOf(host, sender) {
  const files = readdirSync(host.dataDir, { recursive: true }).filter((file) => /\.jsonl?$/.test(file))
  const contentOf = (path) => (path.endsWith('.jsonl') ? statSync(path).size : readFileSync(path, 'utf8'))
  return {
    files: files.map((file) => [file, contentOf(join(host.dataDir, file))]),
    heard: [...host.screens].map(({ received }) => received.length - Number(received === sender?.received)),
  }
}

/** What must be the same once the room is open again and the same devices are back. */
export function lastingPartOf({ room, game, update }) {
  const { id, access, phase, invite, rules, board, pace, turnSeconds, paused, claims, botsAlone, remote } = room
  const players = room.players.map((player) => ({ ...player, standIn: undefined, awaited: undefined }))
  const hasGame = phase === 'playing' || phase === 'over'
  return {
    ...{ id, access, invite, rules, board, pace, turnSeconds, paused, claims, botsAlone, remote, players },
    calmShows: room.calmShows,
    phase: hasGame ? phase : 'lobby',
    game: hasGame && { game, moves: update.moves, state: update.state },
  }
}
