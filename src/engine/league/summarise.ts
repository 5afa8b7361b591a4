import { applyEvent } from '../apply-event'
import type { Board } from '../board/board'
import { groupsOf } from '../board/groups'
import { isReached, judgeGoals, PERSON } from '../career/goals'
import { stageCalled } from '../career/stages'
import { initialState } from '../game'
import type { PlayedGame } from '../record/played-game'
import { type Holder, playersCredited } from '../record/takeover'
import { netWorth } from '../rules/net-worth'
import { Bonds } from './photocard'
import type { LineUp, Summary } from './summary'

interface FinishedGame extends PlayedGame {
  id: string
  stage?: string
  players: readonly (Holder & { id: string; token: string })[]
}

export type Occasion = Omit<Summary, 'id' | 'rounds' | 'stage' | 'board' | 'players'>

/** It yields after each move, so that a long game need not be gone through in one piece. */
export function* summarise(game: FinishedGame, occasion: Occasion): Generator<undefined, Summary> {
  const { id, board, rules, moves } = game
  const state = initialState(game.players.length, rules)
  const bonds = new Bonds()
  const feats = game.players.map(() => ({ biggestRent: 0, levels: 0 }))
  for (const move of moves) {
    for (const event of move) {
      applyEvent(state, event)
      bonds.note(event, state)
      const landlord = event.type === 'rentPaid' && feats[event.owner]
      if (landlord) landlord.biggestRent = Math.max(landlord.biggestRent, event.pops)
      const builder = event.type === 'levelBuilt' && feats[event.seat]
      if (builder) builder.levels += 1
    }
    yield
  }
  const stage = stageCalled(game.stage)
  const reached = stage ? judgeGoals(stage.goals, game).filter(isReached) : []
  const players = playersCredited(game.players, moves.length).map(({ id: player, name, token, bot }, seat) => ({
    player,
    name,
    token,
    bot,
    won: state.outcome?.winners.includes(seat) === true,
    worth: netWorth({ board, state }, seat),
    ...(feats[seat] as (typeof feats)[number]),
    card: bonds.photocardFor(seat, { board, state }, parseInt(id.slice(0, 6), 16)),
    turned: false,
    stars: seat === PERSON ? reached.map(({ goal }) => goal) : [],
    extraCards: [],
  }))
  return { id, ...occasion, rounds: state.round, stage: stage?.id ?? null, board: lineUpOf(board), players }
}

export function lineUpOf(board: Board): LineUp {
  const groups = groupsOf(board).map(({ group: { name, colour } }) => ({ name, colour }))
  return { id: board.id, name: board.name, groups }
}
