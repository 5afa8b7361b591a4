import { applyEvent, stateAfter } from '../apply-event'
import { initialState } from '../game'
import { netWorth } from '../rules/net-worth'
import { copyState, type Pops, type State } from '../state'
import type { PlayedGame } from './played-game'

const MOVES_PER_CHECKPOINT = 64

/** Everyone's net worth after `moves` moves, by seat. */
export interface WorthPoint {
  moves: number
  worth: Pops[]
}

export interface Timeline {
  /** The start, then the end of each round. The last round ends with the game. */
  rounds: WorthPoint[]
  /** By seat: the round in which the player went bankrupt and the move that did it, or null. */
  exits: ({ round: number; move: number } | null)[]
  /** Costs the same wherever in the game it is. */
  stateAt(moves: number): State
}

export function timelineOf({ board, rules, players, moves }: PlayedGame): Timeline {
  const state = initialState(players.length, rules)
  const pointAt = (moves: number) => ({ moves, worth: players.map((_, seat) => netWorth({ board, state }, seat)) })
  const checkpoints = [copyState(state)]
  const rounds = [pointAt(0)]
  const exits: Timeline['exits'] = players.map(() => null)

  moves.forEach((move, index) => {
    const { round } = state
    for (const event of move) {
      if (event.type === 'wentBankrupt') exits[event.seat] = { round, move: index }
      applyEvent(state, event)
    }
    if (state.round !== round || index === moves.length - 1) rounds.push(pointAt(index + 1))
    if ((index + 1) % MOVES_PER_CHECKPOINT === 0) checkpoints.push(copyState(state))
  })

  function stateAt(count: number): State {
    const reached = Math.max(0, Math.min(count, moves.length))
    const checkpoint = Math.floor(reached / MOVES_PER_CHECKPOINT)
    const since = moves.slice(checkpoint * MOVES_PER_CHECKPOINT, reached)
    return stateAfter(checkpoints[checkpoint] as State, since.flat())
  }

  return { rounds, exits, stateAt }
}
