import { stateAfter } from '../../apply-event'
import type { BackstageCard, CardPlay } from '../../backstage-cards'
import type { GameEvent } from '../../events'
import { concertFee, poachPrice } from '../../rules/backstage'
import { netWorth } from '../../rules/net-worth'
import { STAKES } from '../../rules/shows'
import { holdingAt, holdingsOf, playerAt } from '../../state'
import { forecast } from '../deals/forecast'
import { rivalsOf, roundsLeft, sumOf } from '../survey'
import { type Aim, paymentWorth } from './aim'
import { rentAhead, stepsWorth } from './moving'

/** How likely it takes itself to be to win a fan war. An even bet suits all but the one with a lead to lose. */
const FAN_WAR_ODDS = { chasing: 0.6, leadingAtTheEnd: 0.4 }

/** For each card: what a legal play of it gains the seat on turn, against its rivals. */
export const CARD_WORTH: Record<BackstageCard, (aim: Aim) => (play: Required<CardPlay>) => number> = {
  choreo(aim) {
    const worthOf = stepsWorth(aim)
    return ({ steps }) => worthOf(steps)
  },
  viral:
    (aim) =>
    ({ tile }) =>
      changeWorth(aim, { type: 'levelGiven', seat: aim.seat, tile, level: holdingAt(aim.view, tile).level + 1 }),
  concert:
    (aim) =>
    ({ tile, to }) =>
      paymentWorth(aim, to, aim.seat, concertFee(aim.view, tile)),
  poach:
    (aim) =>
    ({ tile }) => {
      const [from, pops] = [holdingAt(aim.view, tile).owner, poachPrice(aim.view, tile)]
      return changeWorth(aim, { type: 'groupPoached', seat: aim.seat, from, tile, pops })
    },
  bodyguard: (aim) => () => rentAhead(aim) + concertsAhead(aim),
  fanWar:
    (aim) =>
    ({ to }) => {
      const { view, seat } = aim
      const leads = rivalsOf(view, seat).every((rival) => netWorth(view, rival) < netWorth(view, seat))
      const odds = leads && roundsLeft(view) === 0 ? FAN_WAR_ODDS.leadingAtTheEnd : FAN_WAR_ODDS.chasing
      const [won, lost] = [paymentWorth(aim, to, seat, STAKES.fanWar), paymentWorth(aim, seat, to, STAKES.fanWar)]
      return odds * won + (1 - odds) * lost
    },
}

/** By the forecast, for the seat and for the rival whom it is taken from. */
function changeWorth({ view, seat, threats }: Aim, event: GameEvent): number {
  const after = { ...view, state: stateAfter(view.state, [event]) }
  const gainOf = (each: number) => forecast(after, each) - forecast(view, each)
  return gainOf(seat) - (event.type === 'groupPoached' ? (threats[event.from] ?? 0) * gainOf(event.from) : 0)
}

/** Hands lie open, so it knows who could give a concert, though not for whom. */
function concertsAhead(aim: Aim): number {
  const { view, seat } = aim
  const rivals = rivalsOf(view, seat)
  const singers = rivals.filter(
    (rival) => playerAt(view.state, rival).hand?.includes('concert') && (rival > seat || roundsLeft(view) > 0),
  )
  const costs = sumOf(singers, (rival) => {
    const fees = holdingsOf(view.state, rival).map(({ tile }) => concertFee(view, tile))
    return -paymentWorth(aim, seat, rival, Math.max(0, ...fees))
  })
  return costs / rivals.length
}
