import { CORNERS } from './board/layout'
import type { GameEvent } from './events'
import { copyState, currentTurn, freshTurn, playerAt, type State } from './state'

/**
 * The only place where a state changes. It decides nothing, so screens and replays use it to step
 * through the events that the host sent.
 */
export function applyEvent(state: State, event: GameEvent): void {
  if (event.type === 'lastRoundCalled') {
    state.lastRound = true
  } else if (event.type === 'gameEnded') {
    state.turn = null
    state.outcome = { winners: event.winners, reason: event.reason }
  } else {
    applySeatEvent(state, event)
  }
}

export function stateAfter(state: State, events: readonly GameEvent[]): State {
  const next = copyState(state)
  for (const event of events) applyEvent(next, event)
  return next
}

function applySeatEvent(state: State, event: Extract<GameEvent, { seat: number }>): void {
  const player = playerAt(state, event.seat)
  const turn = currentTurn(state)
  switch (event.type) {
    case 'diceRolled':
      state.rolls = event.roll + 1
      state.dice = event.dice
      turn.hasRolled = true
      turn.rollDue = false
      return
    case 'extraRollEarned':
      turn.doubles += 1
      turn.rollDue = true
      return
    case 'moved':
      player.position = event.to
      return
    case 'startPassed':
      player.pops += event.pops
      player.lapped = true
      return
    case 'offerOpened':
      turn.offer = event.tile
      return
    case 'offerSkipped':
      turn.offer = null
      return
    case 'groupBought':
      player.pops -= event.pops
      state.groups = { ...state.groups, [event.tile]: { owner: event.seat, level: 0 } }
      turn.offer = null
      return
    case 'levelBuilt':
      player.pops -= event.pops
      state.groups = { ...state.groups, [event.tile]: { owner: event.seat, level: event.level } }
      return
    case 'rentPaid':
      player.pops -= event.pops
      playerAt(state, event.owner).pops += event.pops
      return
    case 'cardGained':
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
      turn.rollDue = event.rollAgain
      return
    case 'jailLeft':
      player.pops -= event.pops
      player.jailed = false
      player.jailMisses = 0
      return
    case 'wentBankrupt':
      Object.assign(player, { pops: 0, bankrupt: true, jailed: false, jailMisses: 0 })
      state.groups = Object.fromEntries(Object.entries(state.groups).filter(([, { owner }]) => owner !== event.seat))
      return
    case 'turnStarted':
      state.round = event.round
      state.turn = freshTurn(event.seat)
      return
    case 'offerWithheld':
    case 'cardDrawn':
      return
  }
}
