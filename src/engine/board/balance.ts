import { playOut } from '../bots/self-play'
import type { GameEvent } from '../events'
import type { HouseRules } from '../house-rules'
import { loanFor } from '../rules/debts'
import { type Board, groupAt } from './board'
import { CORNERS } from './layout'

export interface BalanceSetup {
  board: Board
  rules: HouseRules
  players: number
  games: number
}

export interface TileTally {
  /** Moves that ended here, by dice or by card. Being sent to jail counts for Jail. */
  hits: number
  /** Pops paid to the bank for the group, its levels and the interest on its loans, less what sold levels brought back. */
  spent: number
  /** Rent and concerts that were really paid, by a player or by their label. */
  earned: number
}

export interface Balance {
  tiles: TileTally[]
  /** The length of each finished game, shortest first. */
  rounds: number[]
  unfinished: number
  /** Games in which no group was bought. Cards alone ended them, so they have no length that means anything. */
  withoutBuying: number
  /** How many groups were bought in a game, on average. */
  groupsBought: number
}

/**
 * Lets normal bots play the board, each with the same chance in a show.
 * The seeds are fixed, so two results differ only because the setups do.
 */
export function checkBalance(setup: BalanceSetup, onProgress?: (played: number) => void): Balance {
  const { board, rules, players, games } = setup
  const strategies = Array.from({ length: players }, () => 'normal' as const)
  const balance: Balance = {
    tiles: board.tiles.map(() => ({ hits: 0, spent: 0, earned: 0 })),
    rounds: [],
    unfinished: 0,
    withoutBuying: 0,
    groupsBought: 0,
  }
  for (let game = 1; game <= games; game++) {
    const spentBefore = balance.tiles.map(({ spent }) => spent)
    const { state } = playOut({ board, rules, strategies, seed: `balance/${game}` }, ({ events }) => {
      for (const event of events) tally(board, balance.tiles, event)
    })
    const bought = balance.tiles.filter(({ spent }, tile) => spent !== spentBefore[tile]).length
    balance.groupsBought += bought / games
    if (bought === 0) balance.withoutBuying++
    else if (state.outcome) balance.rounds.push(state.round)
    else balance.unfinished++
    onProgress?.(game)
  }
  balance.rounds.sort((a, b) => a - b)
  return balance
}

export function tally(board: Board, tiles: TileTally[], event: GameEvent): void {
  const add = (tile: number, field: keyof TileTally, amount: number) => {
    const counts = tiles[tile]
    if (counts) counts[field] += amount
  }
  if (event.type === 'moved') add(event.to, 'hits', 1)
  else if (event.type === 'jailed') add(CORNERS.jail, 'hits', 1)
  else if (event.type === 'rentPaid' || event.type === 'concertPaid') add(event.tile, 'earned', event.pops)
  else if ('tile' in event && 'pops' in event) add(event.tile, 'spent', costOf(board, event))
}

/** A loan is no cost, only its interest is. What one player pays for a poached group, another gets. */
function costOf(board: Board, { type, tile, pops }: Extract<GameEvent, { tile: number; pops: number }>): number {
  if (type === 'groupMortgaged' || type === 'groupPoached') return 0
  if (type === 'groupRedeemed') return pops - loanFor(groupAt(board, tile))
  return type === 'levelSold' ? -pops : pops
}
