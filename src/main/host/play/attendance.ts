import { remainingSeats, type Seat } from '../../../engine/state'
import { UNATTENDED_ROUNDS } from '../../../protocol/limits'
import type { Standstill } from '../../../protocol/room-view'
import { isConnected } from '../seats/seat-status'
import type { Seating } from '../seats/seating'
import type { Match } from './match'

/** Whether a game has the people that it takes to go on, so that it is never played away in their absence. */
export class Attendance {
  private lastSignOfLife: number
  /** The owner has asked for a stand-in while none of the game's people was there. */
  private mayPlayDeserted = false

  constructor(
    private readonly match: Match,
    private readonly seating: Seating,
  ) {
    this.lastSignOfLife = match.state.round
  }

  /** The people, not the bots, who are still in the game. */
  people(): Seat[] {
    return remainingSeats(this.match.state).filter((seat) => !this.seating.at(seat).bot)
  }

  isConnected(seat: Seat): boolean {
    return isConnected(this.seating.at(seat).status)
  }

  /** A person has made a move, come back or answered for a stand-in. */
  noteSignOfLife(): void {
    this.lastSignOfLife = this.match.state.round
    this.mayPlayDeserted = false
  }

  noteStandInAsked(): void {
    this.noteSignOfLife()
    this.mayPlayDeserted = this.isDeserted()
  }

  /** Null when the game can go on. `hasConnections` is whether any device at all is in the room. */
  standstill(hasConnections: boolean): Standstill | null {
    const { waiting, state, question } = this.match
    const people = this.people()
    const mayGoOnAlone = hasConnections && (this.mayPlayDeserted || people.length === 0)
    if (this.isDeserted() && !mayGoOnAlone) return { reason: 'deserted', seats: people }
    // Bots first make the moves that are theirs, so that the game stops where a person can take it up.
    // A show is no move of theirs, unless they have it to themselves.
    const isBot = (seat: Seat): boolean => this.seating.at(seat).bot !== null
    if (question?.silence ? waiting.some(isBot) : waiting.every(isBot)) return null
    const notBack = this.seating.notBack(waiting)
    if (notBack.length > 0) return { reason: 'awaited', seats: notBack }
    if (state.round >= this.lastSignOfLife + UNATTENDED_ROUNDS) return { reason: 'unattended', seats: waiting }
    return null
  }

  private isDeserted(): boolean {
    return !this.people().some((seat) => this.isConnected(seat))
  }
}
