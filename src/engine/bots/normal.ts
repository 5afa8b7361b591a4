import { tileAfter } from '../board/layout'
import { currentTurn, playerAt, type Pops, type PublicView } from '../state'
import { landingOdds } from './landing-odds'
import { bestOf, buildOn, buildsWithin, offerWithin, popsOnTurn, type Spender, turnIsEnding } from './spending'
import { surveyLots } from './survey'

const LONGEST_ROLL = 12

/** A sensible player: buys what it can and builds where people land most, out of whatever it need not keep. */
export const normal: Spender = (view) => {
  const budget = popsOnTurn(view) - reserve(view)
  if (offerWithin(view, budget)) return { type: 'buy' }
  if (!turnIsEnding(view)) return null
  const { perTurn } = landingOdds(view)
  return buildOn(bestOf(buildsWithin(view, budget), ({ tile }) => perTurn[tile] ?? 0))
}

/** Under knockout, the highest rent within a roll. Otherwise pops in hand only raise what rivals can collect. */
function reserve(view: PublicView): Pops {
  if (!view.rules.knockout) return 0
  const { seat } = currentTurn(view.state)
  const { position } = playerAt(view.state, seat)
  const threats = surveyLots(view).filter(
    ({ owner, tile }) => owner !== seat && tileAfter(tile, -position) <= LONGEST_ROLL,
  )
  return Math.max(0, ...threats.map(({ rent }) => rent))
}
