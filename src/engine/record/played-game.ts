import { applyEvent } from '../apply-event'
import { type Board, groupAt } from '../board/board'
import type { GameEvent, Move } from '../events'
import { initialState } from '../game'
import type { HouseRules } from '../house-rules'
import { playerAt, type State } from '../state'

/** All that it takes to step through a game from its start. */
export interface PlayedGame {
  board: Board
  rules: HouseRules
  players: readonly unknown[]
  moves: readonly Move[]
}

/** The first move that names a seat or a group that is not there, or comes after the end. Null if all can be applied. */
export function firstBrokenMove({ board, rules, players, moves }: PlayedGame): number | null {
  const state = initialState(players.length, rules)
  for (const [index, move] of moves.entries()) {
    try {
      for (const event of move) applyChecked(board, state, event)
    } catch (error) {
      if (error instanceof RangeError) return index
      throw error
    }
  }
  return null
}

function applyChecked(board: Board, state: State, event: GameEvent): void {
  if (state.outcome) throw new RangeError('The game is over')
  if ('tile' in event && event.tile !== undefined) groupAt(board, event.tile)
  if ('give' in event) for (const tile of [...event.give.tiles, ...event.get.tiles]) groupAt(board, tile)
  if (event.type === 'showOpened') for (const seat of event.seats) playerAt(state, seat)
  if (event.type === 'showJudged') for (const { seat } of event.scores) playerAt(state, seat)
  if (event.type === 'backstagePlayed' && event.to !== undefined) playerAt(state, event.to)
  if (event.type === 'gameEnded') {
    if (event.winners.length === 0) throw new RangeError('Nobody wins')
    for (const seat of event.winners) playerAt(state, seat)
  }
  applyEvent(state, event)
}
