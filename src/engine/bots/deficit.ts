import { labelPays } from '../rules/advance'
import { netWorth } from '../rules/net-worth'
import { START_BONUS } from '../rules/start'
import { currentTurn, playerAt, type Pops, type PublicView, type Seat } from '../state'
import { landingOdds } from './landing-odds'
import { cardVariance, type Lot, meansOf, rentCanRuin, rivalsOf, softMin, sumOf, surveyLots } from './survey'

/** What even a player with empty pockets today can be expected to pay on a later landing. */
const LATER_PURSE = 2 * START_BONUS

/** What short and long rolls do to the Start bonuses of two players in a round. */
const LAP_VARIANCE = (START_BONUS / 5) ** 2

/**
 * How far the seat on turn can expect to trail its strongest rival in net worth after so many rounds, in standard
 * deviations. It is 0 for a seat that trails nobody today.
 */
export function deficitAfter(view: PublicView, rounds: number): number {
  const { seat } = currentTurn(view.state)
  const rivalSeats = rivalsOf(view, seat)
  const worth = netWorth(view, seat)
  if (rivalSeats.every((rival) => netWorth(view, rival) <= worth)) return 0

  const lots = surveyLots(view)
  const own = prospectsOf(view, lots, seat, rounds)
  const rivals = rivalSeats.map((rival) => prospectsOf(view, lots, rival, rounds))
  const players = rivals.length + 1
  const allSquares = own.squares + sumOf(rivals, ({ squares }) => squares)
  // A free group that the seat can come to afford may go to either side, and earns for half the time.
  const windfalls = sumOf(lots, ({ owner, price, odds, fullRent }) => {
    const earnings = (players * odds * softMin(fullRent, LATER_PURSE) * rounds) / 2
    return owner === null && price <= own.means ? (2 / players) * earnings ** 2 : 0
  })
  const deficits = rivals
    .filter((rival) => rival.worth > worth && !couldFall(view, lots, rival.seat))
    .map((rival) => {
      const gap = rival.worth - worth + rounds * players * (rival.rent - own.rent)
      // Rent between the two moves the gap twice; rent to or from anyone else moves it once.
      const rentVariance = 2 * allSquares + players * (own.squares + rival.squares)
      const luck = cardVariance(view, own.means) + cardVariance(view, rival.means) + LAP_VARIANCE
      return gap / Math.sqrt(rounds * (rentVariance + luck) + windfalls + 1)
    })
  return Math.max(0, ...deficits)
}

interface Prospects {
  seat: Seat
  worth: Pops
  /** What it has to spend by half time. */
  means: number
  /** What one visitor pays it in a turn once those means are spent, on average and squared. */
  rent: number
  squares: number
}

function prospectsOf(view: PublicView, lots: Lot[], seat: Seat, rounds: number): Prospects {
  const own = lots.filter(({ owner }) => owner === seat)
  const means = playerAt(view.state, seat).pops + (rounds / 2) * landingOdds(view).lapsPerTurn * START_BONUS
  const built = Math.min(1, means / (sumOf(own, ({ unbuilt }) => unbuilt) || 1))
  const payers = rivalsOf(view, seat)
  const purse = LATER_PURSE + sumOf(payers, (payer) => playerAt(view.state, payer).pops) / payers.length
  const rentOf = ({ rent, fullRent }: Lot) => {
    const due = rent + built * (fullRent - rent)
    return labelPays(view.rules) ? due : softMin(due, purse)
  }
  return {
    seat,
    worth: netWorth(view, seat),
    means,
    rent: sumOf(own, (lot) => lot.odds * rentOf(lot)),
    squares: sumOf(own, (lot) => lot.odds * rentOf(lot) ** 2),
  }
}

/** A lead is worth little while two rents could end it. */
function couldFall(view: PublicView, lots: Lot[], seat: Seat): boolean {
  const means = meansOf(view, seat)
  return rentCanRuin(view) && lots.some(({ owner, rent }) => owner !== seat && 2 * rent > means)
}
