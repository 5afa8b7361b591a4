import { applyEvent } from '../apply-event'
import type { GameEvent } from '../events'
import { initialState } from '../game'
import type { PlayedGame } from '../record/played-game'
import { netWorth } from '../rules/net-worth'
import { setOwner } from '../rules/sets'
import { holdingsOf, playerAt, type PublicView, remainingSeats } from '../state'

/** In a stage the person has the first seat. */
export const PERSON = 0

/** What one event is worth to a goal, given the game as the event left it. */
type Reading = (event: GameEvent, after: PublicView) => number | boolean

const total = (read: Reading) => ({ read, join: (a: number, b: number) => a + b })
const most = (read: Reading) => ({ read, join: Math.max })
const times = (type: GameEvent['type']) =>
  total((event) => event.type === type && 'seat' in event && event.seat === PERSON)

const MEASURES = {
  win: most(wins),
  winWithSet: most((event, after) => wins(event) && hasSet(after)),
  winBy: most((event, after) => wins(event) && leadIn(after)),
  groups: most((_, { state }) => holdingsOf(state, PERSON).length),
  worth: most((_, after) => netWorth(after, PERSON)),
  rent: total(rentIn),
  bigRent: most(rentIn),
  biasRent: total(
    (event, { state }) => 'tile' in event && event.tile === playerAt(state, PERSON).bias && rentIn(event),
  ),
  levels: times('levelBuilt'),
  topLevel: most((_, { state }) => Math.max(0, ...holdingsOf(state, PERSON).map(({ level }) => level))),
  set: most((_, after) => hasSet(after)),
  auctions: times('auctionWon'),
  trade: most((event) => event.type === 'tradeAccepted' && [event.seat, event.from].includes(PERSON)),
  comeback: total((event) => event.type === 'comebackPaid' && event.seat === PERSON && event.pops),
  shows: total(topsShow),
  cards: times('backstagePlayed'),
  outlast: most(
    (_, { state }) => !playerAt(state, PERSON).bankrupt && remainingSeats(state).length < state.players.length,
  ),
}

export type Goal = keyof typeof MEASURES

/** How much each takes. */
export type Goals = Partial<Record<Goal, number>>

export interface GoalProgress {
  goal: Goal
  needs: number
  has: number
}

export const isReached = ({ has, needs }: GoalProgress): boolean => has >= needs

/** How far the person has come with each goal. What is reached once stays reached, whatever follows. */
export function judgeGoals(goals: Goals, { board, rules, players, moves }: PlayedGame): GoalProgress[] {
  const view = { board, rules, state: initialState(players.length, rules) }
  const progress = Object.entries(goals).map(([goal, needs]) => ({ goal: goal as Goal, needs, has: 0 }))
  for (const event of moves.flat()) {
    applyEvent(view.state, event)
    for (const each of progress) {
      const { read, join } = MEASURES[each.goal]
      each.has = join(each.has, Number(read(event, view)))
    }
  }
  return progress
}

/** Alone against bots one can finish at any moment, also at the start, where all are level. That wins no stage. */
function wins(event: GameEvent): boolean {
  return event.type === 'gameEnded' && event.reason !== 'agreed' && event.winners.includes(PERSON)
}

function rentIn(event: GameEvent): number {
  return event.type === 'rentPaid' && event.owner === PERSON ? event.pops : 0
}

function hasSet(view: PublicView): boolean {
  return holdingsOf(view.state, PERSON).some(({ tile }) => setOwner(view, tile) === PERSON)
}

function leadIn(view: PublicView): number {
  const rivals = view.state.players.flatMap((_, seat) => (seat === PERSON ? [] : netWorth(view, seat)))
  return netWorth(view, PERSON) - Math.max(...rivals)
}

/** A shared first place counts. A fan war is no music show. */
function topsShow(event: GameEvent): boolean {
  if (event.type !== 'showJudged' || event.occasion === 'fanWar') return false
  const best = Math.max(...event.scores.map(({ score }) => score))
  return event.scores.some(({ seat, score }) => seat === PERSON && score === best)
}
