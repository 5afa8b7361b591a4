import type { Cause } from '../decide'
import type { Move } from '../events'
import type { PublicView } from '../state'

/**
 * What must have caused a move, told from its first event and the game before it. Null if nothing begins that way.
 * Whether the rules allow it, and give these events for it, is for the proof to say.
 */
export function causeOf({ rules, state }: PublicView, move: Move): Cause | null {
  const [first] = move
  if (!first) return null
  const endTurn = state.turn && ({ seat: state.turn.seat, command: { type: 'endTurn' } } as const)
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
    case 'backstagePlayed': {
      const { seat, card, steps, tile, to } = first
      return { seat, command: { type: 'play', card, steps, tile, to } }
    }
    case 'showJudged': {
      const scores = state.players.map((_, seat) => first.scores.find((each) => each.seat === seat)?.score ?? 0)
      return { scores, name: first.name }
    }
    case 'turnStarted':
    case 'showOpened':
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
    case 'showCalledOff':
    case 'prizePaid':
    case 'backstageDrawn':
    case 'levelGiven':
    case 'concertPaid':
    case 'groupPoached':
    case 'fanWarPaid':
      return null
  }
}
