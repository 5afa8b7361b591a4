import type { GameEvent } from '../engine/events'

export const SPEEDS = ['normal', 'fast', 'instant'] as const
export type Speed = (typeof SPEEDS)[number]

export const SPEED_FACTORS: Record<Speed, number> = { normal: 1, fast: 1 / 3, instant: 0 }
const HOP_MS = 110
const LONGEST_WALK_MS = 1000
/** A show's places are told one at a time. */
export const SHOW_PLACE_MS = 900
/** The 3-2-1 before a performer's first step. */
export const SHOW_COUNTDOWN = { from: 3, beatMs: 700 }
const BOT_THINKING_MS = 150

/** At normal speed. Screens animate by this table and the host paces bots by it, so neither waits for the other. */
const EVENT_MS: Record<Exclude<GameEvent['type'], 'moved'>, number> = {
  diceRolled: 600,
  extraRollEarned: 250,
  startPassed: 400,
  offerOpened: 100,
  offerWithheld: 300,
  offerSkipped: 200,
  groupBought: 500,
  levelBuilt: 250,
  rentPaid: 700,
  cardDrawn: 1900,
  cardGained: 500,
  cardPaid: 500,
  potTaken: 900,
  jailed: 900,
  jailAttemptMissed: 300,
  jailLeft: 450,
  wentBankrupt: 1100,
  turnStarted: 200,
  lastRoundCalled: 1200,
  gameEnded: 600,
  biasPicked: 900,
  comebackPaid: 1000,
  auctionOpened: 600,
  bidPlaced: 300,
  auctionPassed: 150,
  auctionWon: 900,
  biddingRestarted: 500,
  auctionClosed: 400,
  tradeProposed: 100,
  tradeAccepted: 900,
  tradeDeclined: 100,
  tradeLapsed: 100,
  levelSold: 250,
  groupMortgaged: 350,
  groupRedeemed: 350,
  rentWaived: 400,
  debtOpened: 600,
  debtCancelled: 500,
  soldUp: 600,
  showOpened: 300,
  showJudged: 1800,
  showCalledOff: 600,
  prizePaid: 200,
  backstageDrawn: 700,
  backstagePlayed: 1500,
  levelGiven: 500,
  concertPaid: 800,
  groupPoached: 1100,
  fanWarPaid: 800,
}

export function eventMs(event: GameEvent, speed: Speed): number {
  return normalMs(event) * SPEED_FACTORS[speed]
}

function normalMs(event: GameEvent): number {
  if (event.type === 'moved') return Math.min(Math.abs(event.steps) * HOP_MS, LONGEST_WALK_MS)
  return EVENT_MS[event.type] + (event.type === 'showJudged' ? event.scores.length * SHOW_PLACE_MS : 0)
}

/** How long a bot waits after a move, so that a person can follow it. */
export function botDelayMs(events: readonly GameEvent[], speed: Speed): number {
  return events.reduce((ms, event) => ms + eventMs(event, speed), BOT_THINKING_MS * SPEED_FACTORS[speed])
}
