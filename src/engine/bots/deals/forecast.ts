import { labelPays } from '../../rules/advance'
import { buildCost } from '../../rules/build'
import { redeemCost } from '../../rules/debts'
import { netWorth } from '../../rules/net-worth'
import { rentAt, rentFor, SET_FACTOR } from '../../rules/rent'
import { START_BONUS } from '../../rules/start'
import { MAX_LEVEL, playerAt, type Pops, type PublicView, type Seat } from '../../state'
import { landingOdds } from '../landing-odds'
import { overVisits } from '../outlook'
import { placeOf } from '../roll-odds'
import { incomeOf, labelFee, meansOf, rentCanRuin, rentIsSure, rivalsOf, softMin, sumOf, turnsLeft } from '../survey'
import { setsIn } from './colour-sets'

/** The most turns that a deal is counted on to pay for. The state shows no clock, so a time limit may be near. */
const HORIZON = { open: 12, timed: 6 }

/** Something to spend on: the rent that it brings until the horizon as it is, and once `cost` is paid. */
interface Venture {
  now: number
  built: number
  cost: Pops
  levels: number
}

/** Where a seat can expect to stand at the horizon. Only the difference that a deal makes to it means anything. */
export function forecast(view: PublicView, seat: Seat): number {
  const rivals = rivalsOf(view, seat).length
  // What it collects, its rivals lose.
  return netWorth(view, seat) + rentToCome(view, seat) * (1 + 1 / rivals) - nextRollCost(view, seat)
}

function turnsOf(view: PublicView, seat: Seat): number {
  return Math.min(turnsLeft(view, seat), view.rules.timeLimit === null ? HORIZON.open : HORIZON.timed)
}

function nextVisits(view: PublicView, seat: Seat) {
  return turnsOf(view, seat) > 0 ? landingOdds(view).ahead[placeOf(playerAt(view.state, seat))]?.[0] : undefined
}

/** The seat is taken to spend what it has and earns: on its whole sets first, and then evenly on all else. */
function rentToCome(view: PublicView, seat: Seat): number {
  const turns = turnsOf(view, seat)
  const income = (turns / 2) * incomeOf(view)
  let budget = turns > 0 ? playerAt(view.state, seat).pops + income : 0
  // Under a build limit, this many levels stand at half time.
  let allowed = view.rules.buildLimit ? (view.rules.buildLimit * (turns + 1)) / 2 : Infinity
  return sumOf(venturesOf(view, seat), ({ now, built, cost, levels }) => {
    const spent = Math.min(budget, levels > allowed ? (cost * allowed) / levels : cost)
    budget -= spent
    allowed -= (levels * spent) / (cost || 1)
    return now + ((built - now) * spent) / (cost || 1)
  })
}

function venturesOf(view: PublicView, seat: Seat): [sets: Venture, rest: Venture] {
  const { board, state } = view
  const { perTurn } = landingOdds(view)
  const rivals = rivalsOf(view, seat)
  const nextTurns = rivals.map((rival) => nextVisits(view, rival))
  const laterTurns = sumOf(rivals, (rival) => Math.max(0, turnsOf(view, rival) - 1))
  const purse = START_BONUS + sumOf(rivals, (rival) => playerAt(state, rival).pops) / rivals.length / 2
  const collected = (rent: number) => (rentIsSure(view) ? rent : softMin(rent, purse))
  const share = 1 / (rivals.length + 1)
  const setOdds = oddsOfSets(view, seat, share)

  const sets = { now: 0, built: 0, cost: 0, levels: 0 }
  const rest = { now: 0, built: 0, cost: 0, levels: 0 }
  board.tiles.forEach((group, tile) => {
    const holding = state.groups[tile]
    if (group.kind !== 'group' || (holding && holding.owner !== seat)) return
    const odds = setOdds.get(tile) ?? 0
    const later = laterTurns * (perTurn[tile] ?? 0)
    const next = sumOf(nextTurns, (visits) => overVisits(visits?.[tile], 0, () => 1))
    const fullRent = collected(rentFor(group, MAX_LEVEL) * (1 + odds * (SET_FACTOR - 1)))
    if (holding) {
      const venture = odds === 1 ? sets : rest
      const rent = collected(rentAt(view, tile))
      venture.now += (next + later) * rent
      venture.built += next * rent + later * fullRent
      venture.cost += (MAX_LEVEL - holding.level) * buildCost(group) + (holding.mortgaged ? redeemCost(group) : 0)
      venture.levels += MAX_LEVEL - holding.level
    } else {
      // A free group may go to anyone, and then earns for half the time.
      rest.built += (share * later * fullRent) / 2
      rest.cost += share * (group.price + MAX_LEVEL * buildCost(group))
      rest.levels += share * MAX_LEVEL
    }
  })
  return [sets, rest]
}

/** By tile, the odds that the seat ends up with its whole set, if it gets each free group with the odds of `share`. */
function oddsOfSets(view: PublicView, seat: Seat, share: number): Map<number, number> {
  const byTile = new Map<number, number>()
  for (const { tiles } of setsIn(view)) {
    const odds = tiles.reduce((sofar, tile) => {
      const holding = view.state.groups[tile]
      return sofar * (holding ? Number(holding.owner === seat) : share)
    }, 1)
    for (const tile of tiles) byTile.set(tile, odds)
  }
  return byTile
}

/** What depends on the pops in hand: the rent that they let a rival take, or the price of being short. */
function nextRollCost(view: PublicView, seat: Seat): number {
  const visits = nextVisits(view, seat)
  const { pops } = playerAt(view.state, seat)
  const credit = meansOf(view, seat) - pops
  const costOf = (rent: Pops, popsThere: number) => {
    if (labelPays(view.rules)) return labelFee(rent, popsThere)
    if (!rentCanRuin(view)) return Math.min(rent, popsThere)
    // Levels sell for half, so each missing pop costs another.
    return rent > popsThere + credit ? rent + netWorth(view, seat) : Math.max(0, rent - popsThere)
  }
  return sumOf(visits ?? [], (onTile, tile) => {
    const owner = view.state.groups[tile]?.owner ?? seat
    if (owner === seat || onTile.length === 0) return 0
    const rent = rentAt(view, tile)
    return overVisits(onTile, pops, (popsThere) => costOf(rent, popsThere))
  })
}
