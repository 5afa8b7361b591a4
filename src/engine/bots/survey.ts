import { tileAfter } from '../board/layout'
import { labelPays } from '../rules/advance'
import { buildCost } from '../rules/build'
import { raisable } from '../rules/debts'
import { rentAt } from '../rules/rent'
import { ROUNDS_BETWEEN_SHOWS, STAKES } from '../rules/shows'
import { START_BONUS } from '../rules/start'
import { currentTurn, MAX_LEVEL, playerAt, type Pops, type PublicView, remainingSeats, type Seat } from '../state'
import { landingOdds } from './landing-odds'

/** A group as a bot sees it. A free one has no owner and no rent. */
export interface Lot {
  tile: number
  price: Pops
  owner: Seat | null
  level: number
  mortgaged: boolean
  rent: Pops
  fullRent: Pops
  /** What its missing levels would cost. */
  unbuilt: Pops
  /** Landings a turn by one player, in the long run. */
  odds: number
}

export function surveyLots(view: PublicView): Lot[] {
  const { perTurn } = landingOdds(view)
  const lots: Lot[] = []
  view.board.tiles.forEach((group, tile) => {
    if (group.kind !== 'group') return
    const holding = view.state.groups[tile]
    const level = holding?.level ?? 0
    lots.push({
      tile,
      price: group.price,
      owner: holding?.owner ?? null,
      level,
      mortgaged: holding?.mortgaged ?? false,
      rent: rentAt(view, tile),
      fullRent: rentAt(view, tile, MAX_LEVEL),
      unbuilt: (MAX_LEVEL - level) * buildCost(group),
      odds: perTurn[tile] ?? 0,
    })
  })
  return lots
}

export function rivalsOf({ state }: PublicView, seat: Seat): Seat[] {
  return remainingSeats(state).filter((other) => other !== seat)
}

/** The rounds after this one, as far as the table shows them. A time limit shows only once it has run out. */
export function roundsLeft({ rules, state }: PublicView): number {
  return state.lastRound ? 0 : (rules.roundLimit ?? Infinity) - state.round
}

/** A seat's turns to come, with the one under way if it still has a roll. */
export function turnsLeft(view: PublicView, seat: Seat): number {
  const turn = currentTurn(view.state)
  return roundsLeft(view) + Number(seat === turn.seat ? turn.rollDue : seat > turn.seat)
}

/** Whether a rent can put a player out. Otherwise it stops at what the payer has. */
export function rentCanRuin({ rules }: PublicView): boolean {
  return rules.knockout || rules.debts === true
}

/** Whether the owner gets all of a rent, however few pops the payer has in hand. */
export function rentIsSure(view: PublicView): boolean {
  return rentCanRuin(view) || labelPays(view.rules)
}

/** What it costs to owe more than one's pops, beyond the sum itself: the label's half on top. */
export function labelFee(due: Pops, pops: Pops): number {
  return Math.max(0, due - pops) / 2
}

/** What the bank pays a player in a turn, on average: for passing Start, and for a middling place in the shows. */
export function incomeOf(view: PublicView): number {
  return landingOdds(view).lapsPerTurn * START_BONUS + (view.rules.shows ? STAKES.round / 2 / ROUNDS_BETWEEN_SHOWS : 0)
}

/** The highest rent that a seat could pay. */
export function meansOf(view: PublicView, seat: Seat): Pops {
  return playerAt(view.state, seat).pops + (view.rules.debts ? raisable(view, seat) : 0)
}

const LONGEST_ROLL = 12

/** The rivals' groups that a seat can reach with one roll. */
export function threatsAhead(view: PublicView, seat: Seat): Lot[] {
  const { position } = playerAt(view.state, seat)
  return surveyLots(view).filter(
    ({ owner, tile }) => owner !== null && owner !== seat && tileAfter(tile, -position) <= LONGEST_ROLL,
  )
}

/** What a seat must be able to pay to be safe for one roll. Nothing, where rent stops at what the payer has. */
export function dearestRentAhead(view: PublicView, seat: Seat): Pops {
  return rentCanRuin(view) ? Math.max(0, ...threatsAhead(view, seat).map(({ rent }) => rent)) : 0
}

/** The variance of what cards give and take in a turn, for a player who can lose at most `pops`. */
export function cardVariance(view: PublicView, pops: Pops): number {
  const { perTurn } = landingOdds(view)
  const meanSquare = (deck: 'chance' | 'luck') =>
    sumOf(view.board[deck], ({ effect }) => {
      if (effect.kind === 'pay') return Math.min(effect.pops, pops) ** 2
      return effect.kind === 'gain' ? effect.pops ** 2 : 0
    }) / view.board[deck].length
  const decks = { chance: meanSquare('chance'), luck: meanSquare('luck') }
  return sumOf(view.board.tiles, ({ kind }, tile) =>
    kind === 'chance' || kind === 'luck' ? decks[kind] * (perTurn[tile] ?? 0) : 0,
  )
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item, index: number) => number): number {
  let sum = 0
  for (let index = 0; index < items.length; index++) sum += amount(items[index] as Item, index)
  return sum
}

export function logistic(x: number): number {
  return 1 / (1 + Math.exp(-x))
}

/** The smaller of two amounts, rounded off near where they meet, for when one of them is a guess. */
export function softMin(first: number, second: number): number {
  return (first * second) / Math.sqrt(first * first + second * second + 1)
}
