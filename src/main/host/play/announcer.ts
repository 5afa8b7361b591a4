import { actionsFor } from '../../../engine/actions'
import type { Move } from '../../../engine/events'
import type { Update } from '../../../protocol/host-messages'
import type { Connections } from '../rooms/connections'
import type { Match } from './match'
import type { TurnTimer } from './turn-timer'

/** Tells a room's devices of a game: each move, and the game as it stands when they could not know it otherwise. */
export class Announcer {
  private toldClock = ''

  constructor(
    private readonly match: Match,
    private readonly turnTimer: TurnTimer,
    private readonly connections: Connections,
  ) {}

  tellMove(move: Move): void {
    this.connections.tellFollowers(this.match.info, () => this.update(move))
    this.toldClock = this.clockStory()
  }

  /** Screens count on by themselves, so they hear when the clock has done something else. Newcomers get the game. */
  tellWhatIsMissing(): void {
    if (this.clockStory() !== this.toldClock) this.tellMove([])
    this.connections.introduce(this.match.info, () => this.update([]))
  }

  /** Changes just when a screen's own counting would go wrong. */
  private clockStory(): string {
    const { running, freezes } = this.match.clock
    return `${running} ${freezes} ${this.turnTimer.dueAt}`
  }

  private clockReading(): Update['clock'] {
    const { ms: playedMs, running } = this.match.clock
    const { dueAt } = this.turnTimer
    return { playedMs, running, turnMsLeft: dueAt === Infinity ? null : Math.max(0, dueAt - playedMs) }
  }

  private update(events: Move): Update {
    const { info, game, state, moves, waiting, revealedSeed } = this.match
    return {
      type: 'update',
      game: info.id,
      moves: moves.length,
      events,
      state,
      prompt: moves.length,
      waitingOn: waiting,
      actions: state.players.map((_, seat) => actionsFor(game, seat)),
      clock: this.clockReading(),
      seed: revealedSeed,
    }
  }
}
