import { type Group, groupAt } from '../board/board'
import type { RuleRefusal } from '../commands'
import type { Play } from '../play'
import { type Debt, holdingAt, holdingsOf, playerAt, type Pops, type PublicView, type Seat } from '../state'
import { paymentOf } from './advance'
import { buildCost, ownGroupRefusal } from './build'
import { isDoubled } from './sets'

type Priced = Pick<Group, 'price'>

/** Half of what the level cost, rounded down. */
export function saleValue(group: Priced): Pops {
  return Math.floor(buildCost(group) / 2)
}

/** Half the price, rounded down. */
export function loanFor(group: Priced): Pops {
  return Math.floor(group.price / 2)
}

/** The loan plus a tenth, rounded up. */
export function redeemCost(group: Priced): Pops {
  return loanFor(group) + Math.ceil(loanFor(group) / 10)
}

export function sellRefusal({ state }: PublicView, seat: Seat, tile: number): RuleRefusal | null {
  const holding = state.groups[tile]
  if (holding?.owner !== seat) return 'notYourGroup'
  return holding.level > 0 ? null : 'noLevels'
}

export function mortgageRefusal(view: PublicView, seat: Seat, tile: number): RuleRefusal | null {
  return ownGroupRefusal(view, seat, tile) ?? (holdingAt(view, tile).level > 0 ? 'hasLevels' : null)
}

export function redeemRefusal({ board, state }: PublicView, seat: Seat, tile: number): RuleRefusal | null {
  const holding = state.groups[tile]
  if (holding?.owner !== seat) return 'notYourGroup'
  if (!holding.mortgaged) return 'notMortgaged'
  return playerAt(state, seat).pops < redeemCost(groupAt(board, tile)) ? 'tooFewPops' : null
}

export function sellLevel(play: Play, seat: Seat, tile: number): void {
  const level = (play.state.groups[tile]?.level ?? 0) - 1
  play.emit({ type: 'levelSold', seat, tile, level, pops: saleValue(groupAt(play.board, tile)) })
  payDebtIfCovered(play)
}

export function mortgage(play: Play, seat: Seat, tile: number): void {
  play.emit({ type: 'groupMortgaged', seat, tile, pops: loanFor(groupAt(play.board, tile)) })
  payDebtIfCovered(play)
}

export function redeem(play: Play, seat: Seat, tile: number): void {
  play.emit({ type: 'groupRedeemed', seat, tile, pops: redeemCost(groupAt(play.board, tile)) })
}

/** What selling every level and mortgaging every group would bring. */
export function raisable({ board, state }: PublicView, seat: Seat): Pops {
  return holdingsOf(state, seat).reduce((pops, { tile, level, mortgaged }) => {
    const group = groupAt(board, tile)
    return mortgaged ? pops : pops + level * saleValue(group) + loanFor(group)
  }, 0)
}

/** What the debtor has yet to raise, or 0 while no debt is open. */
export function shortfall({ state }: PublicView): Pops {
  return state.debt ? Math.max(0, state.debt.due - playerAt(state, state.debt.seat).pops) : 0
}

/** For a player on the way out: everything is sold and mortgaged, so that the owner gets all that there is to get. */
export function sellUp(play: Play, seat: Seat): void {
  const pops = raisable(play, seat)
  if (pops > 0) play.emit({ type: 'soldUp', seat, pops })
}

/** Hands over a rent, or as much of it as can be paid. That also closes a debt. */
export function settle(play: Play, { seat, to: owner, tile, due }: Debt): void {
  const doubled = isDoubled(play, tile)
  play.emit({ type: 'rentPaid', seat, owner, tile, ...paymentOf(play, seat, due), ...(doubled && { doubled }) })
}

function payDebtIfCovered(play: Play): void {
  if (play.state.debt && shortfall(play) === 0) settle(play, play.state.debt)
}
