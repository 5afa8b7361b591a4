import { applyEvent } from '../apply-event'
import type { GameEvent } from '../events'
import { initialState } from '../game'
import { playerAt, type Seat, type State } from '../state'
import type { PlayedGame } from './played-game'

/** What an event counts towards an award. With a tile, each of the seat's groups is counted by itself. */
interface Score {
  seat: Seat
  amount: number
  tile?: number
}

interface Contest {
  /** Whether scores add up, or only the single best counts. */
  adds: boolean
  score(event: GameEvent, before: State): Score | Score[] | false
}

/** All that the owner got, also what the payer's label paid of it. */
function rentCollected(event: GameEvent): Score | false {
  return event.type === 'rentPaid' && { seat: event.owner, amount: event.pops, tile: event.tile }
}

function concertPlayed(event: GameEvent): Score | false {
  return event.type === 'concertPaid' && { seat: event.to, amount: event.pops, tile: event.tile }
}

function groupEarned(event: GameEvent): Score | false {
  return rentCollected(event) || concertPlayed(event)
}

function biasEarned(event: GameEvent, before: State): Score | false {
  const earned = groupEarned(event)
  return earned && playerAt(before, earned.seat).bias === earned.tile && earned
}

function wonOnStage(event: GameEvent): Score | false {
  if (event.type === 'fanWarPaid') return { seat: event.to, amount: event.pops }
  return event.type === 'prizePaid' && { seat: event.seat, amount: event.pops }
}

/** In the order in which they are handed out, and there is no room for all: those of the house rules come early. */
const CONTESTS = {
  bestOnStage: { adds: true, score: wonOnStage },
  biggestRent: { adds: false, score: rentCollected },
  bestBias: { adds: true, score: biasEarned },
  biggestAdvance: {
    adds: true,
    score: (event) => 'label' in event && { seat: event.seat, amount: event.label?.paid ?? 0 },
  },
  biggestPoach: {
    adds: false,
    score: (event) => event.type === 'groupPoached' && { seat: event.seat, amount: event.pops, tile: event.tile },
  },
  biggestConcert: { adds: false, score: concertPlayed },
  mostTrades: {
    adds: true,
    score: (event) => event.type === 'tradeAccepted' && [event.from, event.seat].map((seat) => ({ seat, amount: 1 })),
  },
  biggestBid: {
    adds: false,
    score: (event) => event.type === 'auctionWon' && { seat: event.seat, amount: event.pops, tile: event.tile },
  },
  biggestComeback: {
    adds: true,
    score: (event) => event.type === 'comebackPaid' && { seat: event.seat, amount: event.pops },
  },
  mostDebts: {
    adds: true,
    score: (event) => event.type === 'debtOpened' && { seat: event.seat, amount: 1 },
  },
  bestGroup: { adds: true, score: groupEarned },
  mostJail: {
    adds: true,
    score: (event, before) =>
      event.type === 'turnStarted' && playerAt(before, event.seat).jailed && { seat: event.seat, amount: 1 },
  },
  biggestFan: { adds: true, score: (event) => event.type === 'rentPaid' && { seat: event.seat, amount: event.pops } },
  mostLevels: { adds: true, score: (event) => event.type === 'levelBuilt' && { seat: event.seat, amount: 1 } },
  biggestPot: { adds: false, score: (event) => event.type === 'potTaken' && { seat: event.seat, amount: event.pops } },
  mostDoubles: {
    adds: true,
    score: (event) => event.type === 'diceRolled' && event.dice[0] === event.dice[1] && { seat: event.seat, amount: 1 },
  },
  mostCards: { adds: true, score: (event) => event.type === 'cardDrawn' && { seat: event.seat, amount: 1 } },
} satisfies Record<string, Contest>

export type AwardKind = keyof typeof CONTESTS

export interface Award {
  kind: AwardKind
  /** Equals share an award. One that names a group goes to the first of them to score there. */
  seats: Seat[]
  amount: number
  tile?: number
}

/** An award for which nobody scored is not given. */
export function awardsOf({ rules, players, moves }: PlayedGame): Award[] {
  const state = initialState(players.length, rules)
  const tallies = (Object.keys(CONTESTS) as AwardKind[]).map((kind) => ({ kind, scores: new Map<string, Score>() }))
  for (const event of moves.flat()) {
    for (const { kind, scores } of tallies) tally(scores, CONTESTS[kind], event, state)
    applyEvent(state, event)
  }
  return tallies.flatMap(({ kind, scores }) => {
    const amount = Math.max(0, ...Array.from(scores.values(), (score) => score.amount))
    const best = [...scores.values()].filter((score) => score.amount === amount)
    if (!best[0] || amount === 0) return []
    const { seat, tile } = best[0]
    return [
      tile === undefined
        ? { kind, amount, seats: best.map(({ seat }) => seat).sort() }
        : { kind, amount, seats: [seat], tile },
    ]
  })
}

function tally(scores: Map<string, Score>, contest: Contest, event: GameEvent, before: State): void {
  const scored = contest.score(event, before)
  if (!scored) return
  for (const score of [scored].flat()) {
    const key = `${score.seat} ${score.tile}`
    const earlier = scores.get(key)?.amount ?? 0
    scores.set(key, { ...score, amount: contest.adds ? earlier + score.amount : Math.max(earlier, score.amount) })
  }
}
