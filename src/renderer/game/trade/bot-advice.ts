import type { BotLevel } from '../../../engine/bots/levels'
import { playerAt, type Pops, type PublicView, type Terms } from '../../../engine/state'
import { askingPrice, botAccepts } from './asking-price'

export interface Advice {
  kind: 'yes' | 'wants' | 'swaps' | 'pays' | 'tooDear' | 'overLimit' | 'never'
  price: Pops | null
}

/** What it would take for the bot to say yes, so that nobody has to find out by being turned down. */
export function adviceOn(bot: BotLevel, view: PublicView, terms: Terms): Advice {
  const purse = playerAt(view.state, terms.from).pops
  if (terms.give.pops <= purse && botAccepts(bot, view, terms)) return { kind: 'yes', price: null }
  const price = askingPrice(bot, view, terms)
  if (price === null) {
    const unlimited = { ...view, rules: { ...view.rules, giftLimit: null } }
    return { kind: view.rules.giftLimit && askingPrice(bot, unlimited, terms) !== null ? 'overLimit' : 'never', price }
  }
  if (price > purse) return { kind: 'tooDear', price }
  return { kind: price > 0 ? 'wants' : price < 0 ? 'pays' : 'swaps', price }
}
