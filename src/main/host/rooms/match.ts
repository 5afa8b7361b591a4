import { actionsFor } from '../../../engine/actions'
import type { Command, RuleRefusal } from '../../../engine/commands'
import { conclude, decide, type Decision } from '../../../engine/decide'
import { streamKey } from '../../../engine/dice/stream'
import type { Move } from '../../../engine/events'
import type { Game } from '../../../engine/game'
import type { Seat, State } from '../../../engine/state'
import type { GameInfo, Update } from '../../../protocol/host-messages'
import type { Journal } from '../storage/journal'
import type { MoveEntry } from '../storage/journal-format'
import type { SavedGame } from '../storage/journal-reader'
import { PlayClock } from './play-clock'

export type MatchStart = Pick<SavedGame, 'header' | 'state' | 'prompt' | 'playedMs' | 'moves'>

/** One game with its journal. Every move is stored here before anyone hears of it. */
export class Match {
  readonly info: GameInfo
  readonly moves: Move[]
  readonly clock: PlayClock
  game: Game
  prompt: number
  private turnBeganMs: number
  private readonly seed: string

  constructor(
    { header, state, prompt, playedMs, moves }: MatchStart,
    readonly journal: Journal,
  ) {
    const { board, rules, dice } = header.game
    this.info = header.game
    this.seed = header.seed
    this.game = { board, rules, state, diceKey: streamKey(header.seed, dice.contributions) }
    this.prompt = prompt
    this.moves = moves
    this.clock = new PlayClock(playedMs)
    this.turnBeganMs = playedMs
  }

  get state(): State {
    return this.game.state
  }

  play(seat: Seat, command: Command): Move | RuleRefusal {
    return this.store(decide(this.game, seat, command), { seat, command })
  }

  conclude(cause: 'timeUp' | 'agreed'): Move | RuleRefusal {
    return this.store(conclude(this.game, cause), null)
  }

  restartTurnTimer(): void {
    this.turnBeganMs = this.clock.playedMs
  }

  turnMsLeft(turnSeconds: number | null): number | null {
    if (turnSeconds === null || !this.state.turn) return null
    return Math.max(0, turnSeconds * 1000 - (this.clock.playedMs - this.turnBeganMs))
  }

  /** Null when no time limit is still to run out. */
  gameMsLeft(): number | null {
    const { timeLimit } = this.game.rules
    return timeLimit === null || this.state.lastRound ? null : Math.max(0, timeLimit * 60_000 - this.clock.playedMs)
  }

  update(events: Move, turnSeconds: number | null): Update {
    const { state, clock } = this
    return {
      type: 'update',
      game: this.info.id,
      moves: this.moves.length,
      events,
      state,
      prompt: this.prompt,
      actions: state.players.map((_, seat) => actionsFor(this.game, seat)),
      clock: { playedMs: clock.playedMs, running: clock.running, turnMsLeft: this.turnMsLeft(turnSeconds) },
      seed: state.outcome ? this.seed : null,
    }
  }

  private store(decision: Decision, by: MoveEntry['by']): Move | RuleRefusal {
    if (!decision.ok) return decision.refusal
    const { game, events } = decision
    const move = this.moves.push(events)
    // What happens beside the turn, such as another player giving up, must not void a click that is on its way.
    if (by?.seat === this.state.turn?.seat) this.prompt = move
    if (game.state.turn?.seat !== this.state.turn?.seat) this.restartTurnTimer()
    if (game.state.outcome) this.clock.run(false)
    this.game = game
    this.journal.append({ move, by, prompt: this.prompt, playedMs: this.clock.playedMs, events, state: game.state })
    return events
  }
}
