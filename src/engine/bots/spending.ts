import { groupAt } from '../board/board'
import type { Command } from '../commands'
import { currentQuestion } from '../question'
import { buildCost } from '../rules/build'
import { levelsLeft } from '../rules/build-limit'
import {
  currentTurn,
  holdingsOf,
  MAX_LEVEL,
  playerAt,
  type Pops,
  type PublicView,
  type Seat,
  type State,
  type Trade,
} from '../state'
import type { Random } from './random'
import type { Taste } from './style'

/** How a bot spends: a purchase or a level, or null to get on with the turn. Asked only once it has rolled. */
export type Spender = (view: PublicView, random: Random, taste?: Taste) => Command | null

export function popsOnTurn({ state }: PublicView): Pops {
  return playerAt(state, currentTurn(state).seat).pops
}

/** Nothing is left of the turn but to build and end it. */
export function turnIsEnding({ state }: PublicView): boolean {
  const { offer, rollDue } = currentTurn(state)
  return offer === null && !rollDue
}

export function offerWithin({ board, state }: PublicView, budget: Pops): boolean {
  const { offer } = currentTurn(state)
  return offer !== null && groupAt(board, offer).price <= budget
}

/** The groups of the seat on turn, in board order, less those on offer: a change to one would void the proposal. */
export function groupsToKeep({ state }: PublicView) {
  const { seat } = currentTurn(state)
  const offered = proposalBy(state, seat)?.give.tiles ?? []
  return holdingsOf(state, seat).filter(({ tile }) => !offered.includes(tile))
}

export function proposalBy({ trades }: State, seat: Seat): Trade | undefined {
  return trades?.find(({ from }) => from === seat)
}

/** The table as it would be if the seat had this many pops. */
export function withPops(view: PublicView, seat: Seat, pops: Pops): PublicView {
  const players = view.state.players.map((player, each) => (each === seat ? { ...player, pops } : player))
  return { ...view, state: { ...view.state, players } }
}

/** The groups of the seat on turn whose next level the budget and the build limit allow, in board order. */
export function buildsWithin(view: PublicView, budget: Pops) {
  const { board } = view
  if (levelsLeft(view) <= 0) return []
  return groupsToKeep(view)
    .filter(({ mortgaged }) => !mortgaged)
    .map(({ tile, level }) => ({ tile, level, price: groupAt(board, tile).price }))
    .filter((group) => group.level < MAX_LEVEL && buildCost(group) <= budget)
}

/** Under a build limit a cheap level uses up a chance to build, and leaves pops idle: the share that it puts to work. */
export function shareAtWork(view: PublicView, group: { price: Pops }, budget: Pops): number {
  return Math.min(1, (buildCost(group) * levelsLeft(view)) / budget)
}

/** The first of the items with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score)
  return items[scores.indexOf(Math.max(...scores))]
}

export function buildOn(group: { tile: number } | undefined): Command | null {
  return group ? { type: 'build', tile: group.tile } : null
}

/** How the turn goes on after a roll, when there is nothing to spend on. */
export function nextStep(view: PublicView): Command {
  const question = currentQuestion(view)
  return { type: question.kind === 'turn' ? question.next : 'skip' }
}
