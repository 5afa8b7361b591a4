import { netWorth } from '../rules/net-worth'
import { START_BONUS } from '../rules/start'
import { currentTurn, playerAt, type PublicView, type Seat } from '../state'
import { landingOdds } from './landing-odds'
import { cardVariance, type Lot, rivalsOf, roundsLeft, sumOf, surveyLots } from './survey'

/** A chance is fair if the bot could well be ahead this many rounds from now. */
export const COMEBACK_ROUNDS = 50

/** How far behind the forecast must leave it, in standard deviations. */
export const G = { z: 2 }

/** Where a rule will end the game, it is left to do so unless the game drags on for this long. */
const LONG_GAME = 80

/** Two even empires can trade rent for ever, so between these rounds the wait for a comeback shrinks to nothing. */
const STALEMATE = { from: 100, to: 600 }

/** Whether the seat on turn has no fair chance left, and no other end to the game is in sight. */
export function isHopeless(view: PublicView): boolean {
  const { rules, state } = view
  if (roundsLeft(view) <= COMEBACK_ROUNDS) return false
  if ((rules.knockout || rules.timeLimit !== null) && state.round <= LONG_GAME) return false
  return deficit(view) > G.z
}

export function deficit(view: PublicView): number {
  const { seat } = currentTurn(view.state)
  const worth = netWorth(view, seat)
  const rivals = rivalsOf(view, seat)
  const ahead = rivals.filter((rival) => netWorth(view, rival) > worth)
  if (ahead.length === 0) return 0

  const lots = surveyLots(view)
  const rounds = roundsToWait(view.state.round)
  const players = rivals.length + 1
  const own = empireOf(view, lots, seat, rounds)
  const everyone = [own, ...rivals.map((rival) => empireOf(view, lots, rival, rounds))]
  const allSquares = sumOf(everyone, ({ squares }) => squares)
  // A free group that the bot can come to afford may go to either side, and earns for half the time.
  const windfalls = sumOf(lots, ({ owner, price, odds, fullRent }) =>
    owner === null && price <= own.means ? (2 / players) * ((players * odds * fullRent * rounds) / 2) ** 2 : 0,
  )
  const deficits = everyone
    .filter((rival) => ahead.includes(rival.seat) && !couldFall(view, lots, rival.seat))
    .map((rival) => {
      const gap = netWorth(view, rival.seat) - worth + rounds * players * (rival.rent - own.rent)
      // Rent between the two moves the gap twice; rent to or from anyone else moves it once.
      const rentVariance = 2 * allSquares + players * (own.squares + rival.squares)
      const luck = cardVariance(view, own.means) + cardVariance(view, rival.means) + LAP_VARIANCE
      return gap / Math.sqrt(rounds * (rentVariance + luck) + windfalls)
    })
  return Math.max(0, ...deficits)
}

/** What short and long rolls do to the Start bonuses of two players in a round. */
const LAP_VARIANCE = (START_BONUS / 5) ** 2

function roundsToWait(round: number): number {
  const left = (STALEMATE.to - round) / (STALEMATE.to - STALEMATE.from)
  return COMEBACK_ROUNDS * Math.min(1, Math.max(0, left)) ** 2
}

/** What one visitor pays a seat in a turn, on average and squared, once the seat has built what it can. */
function empireOf(view: PublicView, lots: Lot[], seat: Seat, rounds: number) {
  const own = lots.filter(({ owner }) => owner === seat)
  const means = playerAt(view.state, seat).pops + (rounds / 2) * landingOdds(view).lapsPerTurn * START_BONUS
  const built = Math.min(1, means / (sumOf(own, ({ unbuilt }) => unbuilt) || 1))
  const rentOf = ({ rent, fullRent }: Lot) => rent + built * (fullRent - rent)
  return {
    seat,
    means,
    rent: sumOf(own, (lot) => lot.odds * rentOf(lot)),
    squares: sumOf(own, (lot) => lot.odds * rentOf(lot) ** 2),
  }
}

/** Under knockout a lead is worth little while two rents could end it. */
function couldFall({ rules, state }: PublicView, lots: Lot[], seat: Seat): boolean {
  return rules.knockout && lots.some(({ owner, rent }) => owner !== seat && 2 * rent > playerAt(state, seat).pops)
}
