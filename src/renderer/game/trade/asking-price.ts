import { objectionTo } from '../../../engine/bots/deals/haggling'
import type { BotLevel } from '../../../engine/bots/levels'
import { withPops } from '../../../engine/bots/spending'
import { STYLES } from '../../../engine/bots/strategies'
import { giftIn, giftsLeft } from '../../../engine/rules/gift-limit'
import { netWorth } from '../../../engine/rules/net-worth'
import { playerAt, type Pops, type PublicView, type Terms } from '../../../engine/state'

export const ROUND_TO = 10

/** A bot that wants more than this many times its own net worth is not selling. */
const BEYOND_ALL_REASON = 4

/** The same groups, with the proposer paying this much, or being paid if it is negative. */
export function paying<T extends Terms>(terms: T, pops: Pops): T {
  return {
    ...terms,
    give: { ...terms.give, pops: Math.max(0, pops) },
    get: { ...terms.get, pops: Math.max(0, -pops) },
  }
}

/** The nearest amount to pay for these groups at which neither side gains more than its gift limit allows. */
export function withinGiftLimit(view: PublicView, terms: Terms, pops: Pops): Pops {
  const gift = giftIn(view, paying(terms, pops))
  const over = gift ? Math.max(0, gift.pops - giftsLeft(view, gift.seat)) : 0
  return gift?.seat === terms.from ? pops + over : pops - over
}

/** Whether the bot would accept now, supposing that the proposer had the pops. */
export function botAccepts(bot: BotLevel, view: PublicView, terms: Terms): boolean {
  const { trader } = STYLES[bot]
  const purse = Math.max(playerAt(view.state, terms.from).pops, terms.give.pops)
  return !!trader && objectionTo(trader, withPops(view, terms.from, purse), terms) === null
}

/** The fewest pops on top of these groups that the bot says yes to: negative if it pays, null if no amount will do. */
export function askingPrice(bot: BotLevel, view: PublicView, terms: Terms): Pops | null {
  const stepsIn = (pops: Pops) => Math.floor(pops / ROUND_TO)
  let least = terms.give.tiles.length > 0 ? -stepsIn(playerAt(view.state, terms.to).pops) : 1
  const wealth = netWorth(view, terms.to) + (playerAt(view.state, terms.to).advance ?? 0)
  let most = terms.get.tiles.length > 0 ? stepsIn(BEYOND_ALL_REASON * wealth) : -1
  let price: Pops | null = null
  while (least <= most) {
    const steps = Math.floor((least + most) / 2)
    const pops = withinGiftLimit(view, terms, steps * ROUND_TO)
    if (botAccepts(bot, view, paying(terms, pops))) [price, most] = [pops, steps - 1]
    else least = steps + 1
  }
  return price
}
