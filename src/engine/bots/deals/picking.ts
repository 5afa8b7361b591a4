import { setOf } from '../../rules/sets'
import { currentTurn, playerAt, type Pops, type PublicView, type Seat } from '../../state'
import { landingOdds } from '../landing-odds'
import { below, type Random } from '../random'
import { placeOf } from '../roll-odds'
import { bestOf } from '../spending'
import { type Lot, rivalsOf, sumOf, surveyLots } from '../survey'

/** What a set adds to a group's appeal, shared between its groups. */
const SET_APPEAL = { open: 1, contested: 0.7 }

/** For a pick that must pay back soon: the turns that count, and what a set that nobody has begun adds. */
const PAYBACK = { turns: 12, openSet: 2 }

/** Whether a seat can still pick its bias, now or when its turn comes. */
export function hasPickLeft({ rules, state }: PublicView, seat: Seat): boolean {
  if (!rules.bias || state.round > 1 || playerAt(state, seat).bias !== undefined) return false
  const turn = currentTurn(state)
  return seat === turn.seat ? !turn.hasRolled : seat > turn.seat
}

export function picksWithin(view: PublicView, budget: Pops): Lot[] {
  return surveyLots(view).filter(({ owner, price }) => owner === null && price <= budget)
}

/** Where rent cannot ruin, a dear group is no better than another: any will do, in a colour that nobody has begun. */
export function fairPick(view: PublicView, budget: Pops, random: Random): number | undefined {
  const picks = picksWithin(view, budget)
  const open = picks.filter(({ tile }) => setOf(view.board, tile).every((each) => !view.state.groups[each]))
  const choices = open.length > 0 ? open : picks
  return choices[below(choices.length, random)]?.tile
}

/** A dear group where people land often, and best of all one in a small set: its own to be, or a rival's to spoil. */
export function bestPick(view: PublicView, budget: Pops): number | undefined {
  const appeal = ({ tile, price, odds }: Lot) => {
    const set = view.rules.sets ? setOf(view.board, tile) : []
    const isContested = set.some((each) => view.state.groups[each])
    const setBonus = set.length > 0 ? (isContested ? SET_APPEAL.contested : SET_APPEAL.open) / set.length : 0
    return odds * price * (1 + setBonus)
  }
  return bestOf(picksWithin(view, budget), appeal)?.tile
}

/**
 * Rent and levels both scale with the price, so while pops are scarce a dear group earns no more a pop. What counts is
 * how soon and how often rivals land on it, and a small set that is still open.
 */
export function shrewdPick(view: PublicView, budget: Pops): number | undefined {
  const rivals = rivalsOf(view, currentTurn(view.state).seat)
  const fairShare = sumOf(surveyLots(view), ({ price, unbuilt }) => price + unbuilt) / (rivals.length + 1)
  if (budget >= fairShare) return bestPick(view, budget)
  const appeal = (lot: Lot) => {
    const set = view.rules.sets ? setOf(view.board, lot.tile) : []
    const isOpen = set.length > 0 && set.every((each) => !view.state.groups[each])
    return sumOf(rivals, (rival) => earlyLandings(view, rival, lot)) * (1 + (isOpen ? PAYBACK.openSet / set.length : 0))
  }
  return bestOf(picksWithin(view, budget), appeal)?.tile
}

function earlyLandings(view: PublicView, seat: Seat, { tile, odds }: Lot): number {
  const near = landingOdds(view).ahead[placeOf(playerAt(view.state, seat))] ?? []
  const visits = near.flatMap((turn) => turn[tile] ?? [])
  return sumOf(visits, (visit) => visit.odds) + (PAYBACK.turns - near.length) * odds
}
