import type { RuleRefusal } from '../../../engine/commands'
import { type Cause, resolve } from '../../../engine/decide'
import { streamKey } from '../../../engine/dice/stream'
import type { Move } from '../../../engine/events'
import type { Game } from '../../../engine/game'
import type { Seat, State } from '../../../engine/state'
import { type Question, questionOf } from '../../../engine/question'
import type { GameInfo } from '../../../protocol/host-messages'
import type { Identity } from '../../../protocol/room-view'
import type { Journal } from '../storage/journal'
import type { RoomEntry, SavedMove } from '../storage/journal-format'
import { Clock, type Time } from '../time/clock'
import { Prompts } from './prompts'
import { StandInReports } from './stand-in-reports'

/** A command with the seat that gives it, or what only the host can know. */
export type Order = NonNullable<SavedMove['by']> | Cause

/** One game with its journal and its clock. Every move is stored here before anyone hears of it. */
export class Match {
  readonly clock: Clock
  readonly prompts: Prompts
  readonly standIns = new StandInReports()
  game: Game
  question: Question | null

  constructor(
    readonly journal: Journal,
    time: Time,
  ) {
    const { header, state, moves } = journal.saved
    const { board, rules, dice } = header.game
    this.game = { board, rules, state, diceKey: streamKey(header.seed, dice.contributions) }
    this.question = questionOf(this.game)
    this.clock = new Clock(time, moves.at(-1)?.playedMs)
    this.prompts = new Prompts(moves.length, this.waiting)
    for (const move of moves) this.standIns.noteMove(move)
  }

  /** A new object after a takeover, so that every screen is told again. */
  get info(): GameInfo {
    return this.journal.saved.header.game
  }

  get state(): State {
    return this.game.state
  }

  get waiting(): Seat[] {
    return this.question?.seats ?? []
  }

  get isOver(): boolean {
    return this.state.outcome !== null
  }

  get moves(): readonly SavedMove[] {
    return this.journal.saved.moves
  }

  /** Null until the game is over. */
  get revealedSeed(): string | null {
    return this.isOver ? this.journal.saved.header.seed : null
  }

  /** On the game's clock. Infinity when no time limit is still to run out. */
  get timeUpAt(): number {
    const { timeLimit } = this.game.rules
    return timeLimit === null || this.state.lastRound ? Infinity : Math.ceil(timeLimit * 60_000)
  }

  takeOver(seat: Seat, person: Identity, room: RoomEntry): void {
    const move = this.moves.length
    const players = this.info.players.map((player, each) =>
      each === seat && player.bot ? { ...person, tookOver: { move, name: player.name, bot: player.bot } } : player,
    )
    this.journal.noteGame({ ...this.info, players }, room)
  }

  play(order: Order): Move | RuleRefusal {
    const by = typeof order === 'object' && 'command' in order ? order : null
    const decision = resolve(this.game, order)
    if (!decision.ok) return decision.refusal
    this.game = decision.game
    this.question = questionOf(this.game)
    if (this.isOver) this.clock.run(false)
    const move = { by, playedMs: this.clock.ms, events: decision.events }
    this.journal.addMove({ ...move, state: this.state })
    this.prompts.noteMove(by?.seat, this.waiting)
    this.standIns.noteMove(move)
    return decision.events
  }
}
