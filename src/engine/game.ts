import { type Board, copyBoard } from './board/board'
import { CORNERS } from './board/layout'
import type { HouseRules } from './house-rules'
import { freshTurn, MAX_PLAYERS, MIN_PLAYERS, type PublicView, type State } from './state'

/** Plain JSON, so that it can be stored and reloaded between any two commands. */
export interface Game extends PublicView {
  /** Whoever knows this can foresee every roll. */
  diceKey: string
}

export function initialState(players: number, rules: HouseRules): State {
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) throw new RangeError(`A game cannot have ${players} players`)
  return {
    players: Array.from({ length: players }, () => ({
      position: CORNERS.start,
      pops: rules.startingPops,
      lapped: false,
      jailed: false,
      jailMisses: 0,
      bankrupt: false,
    })),
    groups: {},
    pot: 0,
    round: 1,
    lastRound: rules.roundLimit === 1,
    rolls: 0,
    dice: null,
    turn: freshTurn(0),
    outcome: null,
  }
}

export function createGame(setup: { board: Board; rules: HouseRules; players: number; diceKey: string }): Game {
  const { board, rules, players, diceKey } = setup
  return { board: copyBoard(board), rules: { ...rules }, state: initialState(players, rules), diceKey }
}

/** The one place where the secret is stripped. */
export function publicView({ board, rules, state }: Game): PublicView {
  return { board, rules, state }
}
