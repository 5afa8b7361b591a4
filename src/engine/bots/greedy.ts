import { bestOf, buildOn, buildsWithin, offerWithin, popsOnTurn, type Spender, turnIsEnding } from './spending'

/** The yardstick: buys whenever it can, and last in its turn builds on the dearest group that it can. */
export const greedy: Spender = (view) => {
  const pops = popsOnTurn(view)
  if (offerWithin(view, pops)) return { type: 'buy' }
  return turnIsEnding(view) ? buildOn(bestOf(buildsWithin(view, pops), ({ price }) => price)) : null
}
