import { CORNERS } from './board/layout'
import type { EventOf, GameEvent } from './events'
import {
  type Bundle,
  copyState,
  currentAuction,
  currentTurn,
  freshAuction,
  freshTurn,
  type Holding,
  holdingAt,
  holdingsOf,
  playerAt,
  type Seat,
  type Player,
  type Pops,
  PROPOSALS_REMEMBERED_ROUNDS,
  type State,
  type Turn,
} from './state'

/**
 * The only place where a state changes. It decides nothing, so screens and replays use it to step
 * through the events that the host sent.
 */
export function applyEvent(state: State, event: GameEvent): void {
  if ('seat' in event) return applySeatEvent(state, event)
  switch (event.type) {
    case 'lastRoundCalled':
      state.lastRound = true
      return
    case 'gameEnded':
      state.turn = null
      state.outcome = { winners: event.winners, reason: event.reason }
      delete state.auction
      delete state.debt
      delete state.trades
      delete state.show
      return
    case 'showOpened':
      state.show = { occasion: event.occasion, seats: event.seats }
      if (event.occasion !== 'fanWar') state.turn = null
      return
    case 'showJudged':
    case 'showCalledOff':
      delete state.show
      return
    case 'biddingRestarted':
      state.auction = { ...currentAuction(state), bid: null, bidder: null }
      return
    case 'auctionClosed':
      delete state.auction
      return
    case 'tradeLapsed':
      return closeTrade(state, event.trade)
    default:
      return event satisfies never
  }
}

export function stateAfter(state: State, events: readonly GameEvent[]): State {
  const next = copyState(state)
  for (const event of events) applyEvent(next, event)
  return next
}

function applySeatEvent(state: State, event: Extract<GameEvent, { seat: number }>): void {
  const player = playerAt(state, event.seat)
  const changeTurn = (changes: Partial<Turn>) => void Object.assign(currentTurn(state), changes)
  switch (event.type) {
    case 'diceRolled':
      state.rolls = event.roll + 1
      state.dice = event.dice
      return changeTurn({ hasRolled: true, rollDue: false })
    case 'extraRollEarned':
      return changeTurn({ doubles: currentTurn(state).doubles + 1, rollDue: true })
    case 'moved':
      player.position = event.to
      return
    case 'startPassed':
      player.pops += event.pops
      player.lapped = true
      return
    case 'offerOpened':
      return changeTurn({ offer: event.tile })
    case 'offerSkipped':
      return changeTurn({ offer: null })
    case 'groupBought':
      player.pops -= event.pops
      hold(state, event.tile, { owner: event.seat, level: 0 })
      return changeTurn({ offer: null })
    case 'levelBuilt':
      player.pops -= event.pops
      if (event.built) changeTurn({ built: event.built })
      return hold(state, event.tile, { owner: event.seat, level: event.level })
    case 'levelGiven':
      return hold(state, event.tile, { owner: event.seat, level: event.level })
    case 'rentPaid':
      delete state.debt
      return pay(player, playerAt(state, event.owner), event)
    case 'concertPaid':
    case 'fanWarPaid':
      return pay(player, playerAt(state, event.to), event)
    case 'cardGained':
    case 'comebackPaid':
    case 'prizePaid':
      player.pops += event.pops
      return
    case 'cardPaid':
      player.pops -= event.pops
      if (event.to === 'pot') state.pot += event.pops
      return
    case 'potTaken':
      player.pops += event.pops
      state.pot -= event.pops
      return
    case 'jailed':
      player.position = CORNERS.jail
      player.jailed = true
      return
    case 'jailAttemptMissed':
      player.jailMisses = event.attempt
      return changeTurn({ rollDue: event.rollAgain })
    case 'jailLeft':
      player.pops -= event.pops
      player.jailed = false
      player.jailMisses = 0
      return
    case 'wentBankrupt':
      return putOut(state, event.seat)
    case 'turnStarted':
      state.round = event.round
      state.turn = freshTurn(event.seat)
      if (player.guarded) delete player.guarded
      return forgetOldProposals(player, event.round)
    case 'biasPicked':
      player.pops -= event.pops
      player.bias = event.tile
      return hold(state, event.tile, { owner: event.seat, level: 0 })
    case 'auctionOpened':
      state.auction = freshAuction(event.tile)
      return
    case 'bidPlaced':
      state.auction = { ...currentAuction(state), bid: event.bid, bidder: event.seat }
      return
    case 'auctionPassed':
      state.auction = { ...currentAuction(state), passed: [...currentAuction(state).passed, event.seat] }
      return
    case 'auctionWon':
      player.pops -= event.pops
      delete state.auction
      return hold(state, event.tile, { owner: event.seat, level: 0 })
    case 'tradeProposed': {
      const { trade: id, seat: from, to, give, get } = event
      state.trades = [...(state.trades ?? []), { id, from, to, give, get }]
      state.tradeCount = id + 1
      player.proposedIn = { ...player.proposedIn, [to]: state.round }
      return
    }
    case 'tradeAccepted':
      handOver(state, event.give, event.from, event.seat)
      handOver(state, event.get, event.seat, event.from)
      if (event.gift) countGift(playerAt(state, event.gift.seat), event.gift.pops)
      return closeTrade(state, event.trade)
    case 'tradeDeclined':
      return closeTrade(state, event.trade)
    case 'levelSold':
      player.pops += event.pops
      return hold(state, event.tile, { owner: event.seat, level: event.level })
    case 'groupMortgaged':
      player.pops += event.pops
      return hold(state, event.tile, { owner: event.seat, level: 0, mortgaged: true })
    case 'groupRedeemed':
      player.pops -= event.pops
      return hold(state, event.tile, { owner: event.seat, level: 0 })
    case 'debtOpened':
      state.debt = { seat: event.seat, to: event.owner, tile: event.tile, due: event.due }
      return
    case 'debtCancelled':
      delete state.debt
      return
    case 'soldUp':
      player.pops += event.pops
      for (const { tile } of holdingsOf(state, event.seat))
        hold(state, tile, { owner: event.seat, level: 0, mortgaged: true })
      return
    case 'backstageDrawn':
      player.hand = [...(player.hand ?? []), event.card]
      return
    case 'backstagePlayed':
      player.hand = player.hand?.filter((card) => card !== event.card)
      if (!player.hand?.length) delete player.hand
      if (event.card === 'bodyguard') player.guarded = true
      return changeTurn({ cardPlayed: true, ...(event.card === 'choreo' && { hasRolled: true, rollDue: false }) })
    case 'groupPoached':
      handOver(state, { tiles: [], pops: event.pops }, event.seat, event.from)
      return handOver(state, { tiles: [event.tile], pops: 0 }, event.from, event.seat)
    case 'offerWithheld':
    case 'cardDrawn':
    case 'rentWaived':
      return
    default:
      return event satisfies never
  }
}

function hold(state: State, tile: number, holding: Holding): void {
  state.groups = { ...state.groups, [tile]: holding }
}

function pay(payer: Player, receiver: Player, { pops, label }: Pick<EventOf<'rentPaid'>, 'pops' | 'label'>): void {
  payer.pops -= pops - (label?.paid ?? 0)
  receiver.pops += pops
  if (label) payer.advance = (payer.advance ?? 0) + label.owed
}

function countGift(player: Player, pops: Pops): void {
  player.gifts = (player.gifts ?? 0) + pops
}

function putOut(state: State, seat: Seat): void {
  const player = Object.assign(playerAt(state, seat), { pops: 0, bankrupt: true, jailed: false, jailMisses: 0 })
  delete player.hand
  delete player.guarded
  delete player.advance
  state.groups = Object.fromEntries(Object.entries(state.groups).filter(([, { owner }]) => owner !== seat))
  if (state.show) state.show = { ...state.show, seats: state.show.seats.filter((each) => each !== seat) }
}

function handOver(state: State, { tiles, pops }: Bundle, from: Seat, to: Seat): void {
  playerAt(state, from).pops -= pops
  playerAt(state, to).pops += pops
  for (const tile of tiles) hold(state, tile, { ...holdingAt({ state }, tile), owner: to })
}

function closeTrade(state: State, id: number): void {
  state.trades = state.trades?.filter((open) => open.id !== id)
  if (!state.trades?.length) delete state.trades
}

/** The state is saved with every move, so it keeps nothing that no longer matters. */
function forgetOldProposals(player: Player, round: number): void {
  if (!player.proposedIn) return
  const recent = Object.entries(player.proposedIn).filter(([, then]) => round - then < PROPOSALS_REMEMBERED_ROUNDS)
  if (recent.length > 0) player.proposedIn = Object.fromEntries(recent)
  else delete player.proposedIn
}
