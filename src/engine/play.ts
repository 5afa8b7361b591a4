import { applyEvent } from './apply-event'
import type { Board } from './board/board'
import { type Dealer, dealFirstKind } from './dice/chance'
import type { GameEvent } from './events'
import type { HouseRules } from './house-rules'
import { copyState, type Player, playerAt, type Pops, type PublicView, type Seat, type State } from './state'

/** One move in the making: rules read its state and change it only by emitting events. */
export class Play implements PublicView {
  readonly board: Board
  readonly rules: HouseRules
  readonly state: State
  readonly events: GameEvent[] = []

  constructor(
    { board, rules, state }: PublicView,
    readonly deal: Dealer = dealFirstKind,
  ) {
    this.board = board
    this.rules = rules
    this.state = copyState(state)
  }

  emit(event: GameEvent): void {
    applyEvent(this.state, event)
    this.events.push(event)
  }

  player(seat: Seat): Player {
    return playerAt(this.state, seat)
  }

  /** Nobody ever pays more than they have. */
  payable(seat: Seat, due: Pops): Pops {
    return Math.min(due, this.player(seat).pops)
  }
}
