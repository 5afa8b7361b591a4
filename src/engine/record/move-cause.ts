import type { Command } from '../commands'
import type { Move } from '../events'
import { currentTurn, type PublicView, type Seat } from '../state'

/** A seat's command, or what the host reports for no seat: that time is up, or that all agree to stop. */
export type MoveCause = { seat: Seat; command: Command } | 'timeUp' | 'agreed'

/**
 * What must have caused a move, told from its first event and the game before it. Null if nothing begins that way.
 * Whether the rules allow it, and give these events for it, is for the proof to say.
 */
export function causeOf({ rules, state }: PublicView, move: Move): MoveCause | null {
  const [first] = move
  if (!first) return null
  const endTurn = { seat: currentTurn(state).seat, command: { type: 'endTurn' } } as const
  switch (first.type) {
    case 'diceRolled':
      return { seat: first.seat, command: { type: 'roll' } }
    case 'groupBought':
      return { seat: first.seat, command: { type: 'buy' } }
    case 'offerSkipped':
      return { seat: first.seat, command: { type: 'skip' } }
    case 'levelBuilt':
      return { seat: first.seat, command: { type: 'build', tile: first.tile } }
    case 'biasPicked':
      return { seat: first.seat, command: { type: 'pick', tile: first.tile } }
    case 'bidPlaced':
      return { seat: first.seat, command: { type: 'bid', pops: first.bid } }
    case 'auctionPassed':
      return { seat: first.seat, command: { type: 'pass' } }
    case 'tradeProposed':
      return { seat: first.seat, command: { type: 'propose', to: first.to, give: first.give, get: first.get } }
    case 'tradeAccepted':
      return { seat: first.seat, command: { type: 'accept', trade: first.trade } }
    case 'tradeDeclined':
      return { seat: first.seat, command: { type: 'decline', trade: first.trade, reason: first.reason } }
    case 'levelSold':
      return { seat: first.seat, command: { type: 'sell', tile: first.tile } }
    case 'groupMortgaged':
      return { seat: first.seat, command: { type: 'mortgage', tile: first.tile } }
    case 'groupRedeemed':
      return { seat: first.seat, command: { type: 'redeem', tile: first.tile } }
    case 'soldUp':
    case 'wentBankrupt': {
      const takenOut = move.find((event) => event.type === 'wentBankrupt')?.takenOut
      return { seat: first.seat, command: { type: 'resign', ...(takenOut && { takenOut }) } }
    }
    case 'turnStarted':
      return endTurn
    case 'gameEnded':
      return first.reason === 'agreed' ? 'agreed' : endTurn
    case 'lastRoundCalled':
      return rules.timeLimit === null ? null : 'timeUp'
    case 'extraRollEarned':
    case 'moved':
    case 'startPassed':
    case 'offerOpened':
    case 'offerWithheld':
    case 'rentPaid':
    case 'cardDrawn':
    case 'cardGained':
    case 'cardPaid':
    case 'potTaken':
    case 'jailed':
    case 'jailAttemptMissed':
    case 'jailLeft':
    case 'comebackPaid':
    case 'auctionOpened':
    case 'auctionWon':
    case 'biddingRestarted':
    case 'auctionClosed':
    case 'tradeLapsed':
    case 'rentWaived':
    case 'debtOpened':
    case 'debtCancelled':
      return null
  }
}
