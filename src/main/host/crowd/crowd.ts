import * as z from 'zod'
import { listOf } from '../../../engine/list-schema'
import type { Fan, Guess, Guesser } from '../../../protocol/crowd'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import type { Match } from '../play/match'
import { RateLimit } from '../rate-limit'
import type { Connections } from '../rooms/connections'
import type { Seating } from '../seats/seating'
import type { Alarm, Clock } from '../time/clock'
import type { Timing } from '../time/timing'
import type { Connection } from '../web/connection'
import { Fans, watcherSchema } from './fans'
import { Guessing, keptScoreSchema } from './guessing'

const VERSION = 1

export const storedCrowdSchema = z.object({
  version: z.literal(VERSION),
  watchers: listOf(watcherSchema),
  scores: listOf(keptScoreSchema),
})

type StoredCrowd = z.infer<typeof storedCrowdSchema>

/** All that the crowd needs of the room around it. */
interface CrowdContext {
  seating: Seating
  connections: Connections
  hostClock: Clock
  timing: Timing
  match(): Match | undefined
  /** Writes the room's file. */
  keep(): void
}

/** A room's waving and guessing. It has messages of its own, so that no tap stores or shows the whole room. */
export class Crowd {
  readonly fans: Fans
  private guessing: Guessing
  private readonly waves = new RateLimit(LIMITS.wavesPerSecond, 1000)
  private readonly changes = new RateLimit(LIMITS.guessesPerSecond, 1000)
  private readonly keepAlarm: Alarm
  private keepAt = Infinity

  constructor(
    stored: StoredCrowd | undefined,
    private readonly room: CrowdContext,
  ) {
    this.fans = new Fans(stored?.watchers ?? [], room.seating, room.connections)
    this.guessing = new Guessing(stored?.scores ?? [])
    this.keepAlarm = room.hostClock.alarm(() => {
      this.keepAt = Infinity
      room.keep()
    })
  }

  /** Undefined until someone has joined in. */
  get stored(): StoredCrowd | undefined {
    const [watchers, scores] = [this.fans.watchers, this.guessing.kept]
    return watchers.length + scores.length > 0 ? { version: VERSION, watchers, scores } : undefined
  }

  /** A wave too many is dropped without a word, since an eager thumb has done nothing wrong. */
  wave(device: string): void {
    if (!this.waves.allows(device)) return
    this.waves.spend(device)
    const fan = this.fanAt(device)
    if (fan) this.room.connections.tellCrowd({ type: 'waved', fan })
  }

  guess(device: string, { game, roll, guess }: { game: string; roll: number; guess: Guess }): Refusal | undefined {
    const match = this.room.match()
    if (match?.info.id !== game) return 'stale'
    if (match.isOver) return 'gameOver'
    if (roll !== match.state.rolls) return 'stale'
    if (!this.changes.allows(device)) return 'tooFast'
    this.changes.spend(device)
    this.guessing.take(this.joinIn(device), guess, match)
    this.forgetLostFans()
    this.tell([...this.followersAt(device), ...this.tvs])
  }

  /** By device, for playing along in a show. */
  award(earned: ReadonlyMap<string, number>): void {
    for (const [device, points] of earned) this.guessing.standingOf(this.joinIn(device)).points += points
    this.forgetLostFans()
    this.keepSoon()
    this.tell(this.tvs, this.room.connections.crowd)
  }

  rename(device: string, name: string): Refusal | undefined {
    if (!this.changes.allows(device)) return 'tooFast'
    const refusal = this.fans.rename(device, name)
    if (refusal) return refusal
    this.changes.spend(device)
    this.keepSoon()
    const fan = this.fanAt(device)
    if (fan) this.room.connections.tellCrowd({ type: 'fanNamed', fan })
    this.tell([...this.followersAt(device), ...this.tvs])
  }

  /** After every change in the room. It returns at once unless a guess is open. */
  follow(match: Match): void {
    if (!this.guessing.follow(match)) return
    this.keepSoon()
    this.tell(this.tvs, this.room.connections.crowd)
  }

  forgetScores(): void {
    this.guessing = new Guessing([])
  }

  close(): void {
    this.keepAlarm.set(Infinity)
  }

  /** Every score to every screen would cost the square of the room, so `others` get the best and their own. */
  tell(listeners: readonly Connection[], others: readonly Connection[] = []): void {
    const match = this.room.match()
    const [game, rolls, fans] = [match?.info.id ?? null, match?.state.rolls ?? 0, this.fans.all]
    const all = this.guessers(fans)
    const best = all.slice(0, LIMITS.guessersToldToAll)
    const rest = new Map(all.slice(best.length).map((guesser) => [guesser.id, guesser]))
    for (const connection of new Set([...listeners, ...others])) {
      const id = this.fans.idOf(this.room.connections.deviceOf(connection) ?? '') ?? ''
      const guessers = listeners.includes(connection) ? all : best.concat(rest.get(id) ?? [])
      connection.send({ type: 'crowd', game, rolls, you: fans.get(id) ?? null, guessers })
    }
  }

  /** The newest, since anyone can say that they are one. */
  private get tvs(): Connection[] {
    const { connections } = this.room
    return connections.crowd.filter((each) => connections.isTv(each)).slice(-LIMITS.tvsToldAllGuessers)
  }

  private followersAt(device: string): Connection[] {
    const { connections } = this.room
    return connections.crowd.filter((each) => connections.deviceOf(each) === device)
  }

  /** The most points first, and among equals whoever needed the fewest guesses. */
  guessers(fans = this.fans.all): Guesser[] {
    const guessers = this.guessing.standings.flatMap((standing) => {
      const fan = fans.get(standing.id)
      return fan ? { ...standing, ...fan } : []
    })
    return guessers.sort((a, b) => b.points - a.points || a.guesses - b.guesses)
  }

  private fanAt(device: string): Fan | undefined {
    const id = this.joinIn(device)
    return this.fans.all.get(id)
  }

  private joinIn(device: string): string {
    const known = this.fans.idOf(device)
    if (known !== undefined) return known
    const id = this.fans.joinIn(device)
    this.keepSoon()
    this.tell(this.followersAt(device))
    return id
  }

  private forgetLostFans(): void {
    const fans = this.fans.all
    this.guessing.keepOnly((id) => fans.has(id))
  }

  private keepSoon(): void {
    this.keepAt = Math.min(this.keepAt, this.room.hostClock.ms + this.room.timing.keepScoresMs)
    this.keepAlarm.set(this.keepAt)
  }
}
