import { answerToTrade } from '../../../src/engine/bots/trade-answer'
import { publicView } from '../../../src/engine/game'
import { PRESETS } from '../../../src/engine/house-rules'
import { after } from './situation'

/** Party is without its gift limit, which would stop the wildest offers before the bot has seen them. */
export const HAGGLING = { party: { ...PRESETS.party, giftLimit: null }, mogul: PRESETS.mogul }

/** One side of a trade. */
export const side = (tiles, pops = 0) => ({ tiles, pops })

/** Seat `from` makes an offer to the bot in seat 0, and the bot's answer is played. */
export function offer(level, game, give, get, from = 1) {
  const proposed = after(game, from, { type: 'propose', to: 0, give, get })
  const answer = answerToTrade(level, publicView(proposed), proposed.state.trades.at(-1))
  return { answer: answer.reason ?? answer.type, game: after(proposed, 0, answer) }
}

/**
 * Haggles for the best that the bot will take: the swap with the fewest pops paid to it, or the most taken from it.
 * Null if it takes none.
 */
export function bestDeal(level, game, giveTiles, getTiles, from = 1) {
  const paying = (pops) => {
    const [give, get] = [side(giveTiles, Math.max(0, pops)), side(getTiles, Math.max(0, -pops))]
    if ([give, get].some(({ tiles, pops }) => tiles.length + pops === 0)) return null
    const result = offer(level, game, give, get, from)
    return result.answer === 'accept' ? { paid: pops, game: result.game } : null
  }
  let tooFew = giveTiles.length > 0 ? -game.state.players[0].pops - 1 : 0
  let best = paying(getTiles.length > 0 ? game.state.players[from].pops : -1)
  while (best && best.paid - tooFew > 1) {
    const middle = Math.floor((tooFew + best.paid) / 2)
    const deal = paying(middle)
    if (deal) best = deal
    else tooFew = middle
  }
  return best
}
