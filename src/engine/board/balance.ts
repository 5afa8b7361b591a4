import { playOut } from '../bots/self-play'
import type { GameEvent } from '../events'
import type { HouseRules } from '../house-rules'
import type { Board } from './board'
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
  /** Pops paid for the group and its levels. */
  spent: number
  /** Rent that was really paid. */
  earned: number
}

export interface Balance {
  tiles: TileTally[]
  /** The length of each finished game, shortest first. */
  rounds: number[]
  unfinished: number
}

/** Lets normal bots play the board. The seeds are fixed, so two results differ only because the setups do. */
export function checkBalance(setup: BalanceSetup, onProgress?: (played: number) => void): Balance {
  const { board, rules, players, games } = setup
  const strategies = Array.from({ length: players }, () => 'normal' as const)
  const balance: Balance = {
    tiles: board.tiles.map(() => ({ hits: 0, spent: 0, earned: 0 })),
    rounds: [],
    unfinished: 0,
  }
  for (let game = 1; game <= games; game++) {
    const { state } = playOut({ board, rules, strategies, seed: `balance/${game}` }, ({ events }) => {
      for (const event of events) tally(balance.tiles, event)
    })
    if (state.outcome) balance.rounds.push(state.round)
    else balance.unfinished++
    onProgress?.(game)
  }
  balance.rounds.sort((a, b) => a - b)
  return balance
}

function tally(tiles: TileTally[], event: GameEvent): void {
  const add = (tile: number, field: keyof TileTally, amount: number) => {
    const counts = tiles[tile]
    if (counts) counts[field] += amount
  }
  if (event.type === 'moved') add(event.to, 'hits', 1)
  else if (event.type === 'jailed') add(CORNERS.jail, 'hits', 1)
  else if (event.type === 'rentPaid') add(event.tile, 'earned', event.pops)
  else if (event.type === 'groupBought' || event.type === 'levelBuilt') add(event.tile, 'spent', event.pops)
}
