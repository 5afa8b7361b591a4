import { buildOn, buildsWithin, offerWithin, popsOnTurn, type Spender, turnIsEnding } from './spending'

/** It likes to see some of its starting pops still in hand. */
const NEST_EGG_SHARE = 0.2
const BUYING_MOOD = 0.8
const BUILDING_MOOD = 0.4

/** A casual player: buys most of what it lands on, builds now and then on a whim, and sits on pops. */
export const easy: Spender = (view, random) => {
  const pops = popsOnTurn(view)
  if (offerWithin(view, pops)) return random() < BUYING_MOOD ? { type: 'buy' } : null
  if (!turnIsEnding(view) || random() >= BUILDING_MOOD) return null
  const groups = buildsWithin(view, pops - NEST_EGG_SHARE * view.rules.startingPops)
  return buildOn(groups[Math.floor(random() * groups.length)])
}
