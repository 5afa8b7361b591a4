import { actionsFor } from '../../src/engine/actions'
import { ratedPlays } from '../../src/engine/bots/cards/playing'
import { landingOdds } from '../../src/engine/bots/landing-odds'
import { placeOf } from '../../src/engine/bots/roll-odds'
import { bestOf } from '../../src/engine/bots/spending'
import { rivalsOf, sumOf } from '../../src/engine/bots/survey'
import { answerableTrades } from '../../src/engine/question'

const BID_LIMIT = 1.3

/**
 * Cheap bias, always buy, bid up to 1.3 × the price, spend all just ahead of rivals, play each card at once.
 * Where that is silent it aims a card as well as `hard` does, bids the least, and does not trade.
 */
export function ruleOfThumb(view, seat) {
  const { board, state } = view
  const [trade] = answerableTrades(view)
  if (trade) return { type: 'decline', trade: trade.id }
  const actions = actionsFor(view, seat)
  const all = (type) => actions.filter((action) => action.type === type)
  if (state.auction) {
    const [bid] = all('bid')
    return bid.pops <= BID_LIMIT * board.tiles[state.auction.tile].price ? bid : { type: 'pass' }
  }
  return (
    bestOf(all('pick'), ({ tile }) => -board.tiles[tile].price) ??
    bestPlay(view, state.players[seat].hand) ??
    all('buy')[0] ??
    all('roll')[0] ??
    bestOf(all('build'), ({ tile }) => nextLandings(view, seat, tile)) ?? { type: 'endTurn' }
  )
}

function bestPlay(view, hand = []) {
  const plays = hand.flatMap((card) => ratedPlays(view, card))
  return bestOf(plays, ({ worth }) => worth)?.play
}

/** How often the rivals land on a tile in their next turns. */
function nextLandings(view, seat, tile) {
  const { ahead } = landingOdds(view)
  const visits = rivalsOf(view, seat).flatMap((rival) => ahead[placeOf(view.state.players[rival])][0][tile])
  return sumOf(visits, ({ odds }) => odds)
}
