import { groupAt } from '../../board/board'
import type { Command } from '../../commands'
import { tradeRefusal } from '../../rules/trading'
import { currentTurn, playerAt, type PublicView, type Seat, type Terms } from '../../state'
import type { Rival } from '../cast'
import { bestOf, proposalBy } from '../spending'
import type { Trader } from '../style'
import { rivalsOf } from '../survey'
import { type ColourSet, ownsAny, setsIn } from './colour-sets'
import { isGoodDeal, mirrored, paysOnPaper } from './haggling'
import { wishOf } from './wishes'

/** Whom a bot takes the other side to be. */
const FAIR_PARTNER: Trader = { margin: 0.1, envy: 0.5, roundsBetweenProposals: 3 }

/** An offer that is fair only on paper is more often declined, so it waits this many times as long. */
const LONG_SHOT_PATIENCE = 3

/** Offers come in tenths of the price of the first group that is asked for. */
const STEPS_IN_A_PRICE = 10

/** Who a bot is, and at which seats people sit. */
export interface Company {
  rival?: Rival
  isPerson?: (seat: Seat) => boolean
}

/** A trade that completes a set for the seat on turn and pays for both sides, or a wish. Each seat has its round. */
export function proposal(trader: Trader, view: PublicView, { rival, isPerson }: Company): Command | null {
  const { rules, state } = view
  const { seat } = currentTurn(state)
  if (!rules.trading || proposalBy(state, seat)) return null
  const rivals = rivalsOf(view, seat)
  const to = rivals[state.round % Math.max(rivals.length, FAIR_PARTNER.roundsBetweenProposals)]
  if (to === undefined) return null
  const waited = (state.round - (playerAt(state, seat).proposedIn?.[to] ?? -Infinity)) / trader.roundsBetweenProposals
  if (waited < 1) return null

  const botTakes = (terms: Terms) => isGoodDeal(trader, view, mirrored(terms))
  const candidates = drafts(view, seat, to)
  for (const isFair of waited < LONG_SHOT_PATIENCE ? [isGoodDeal] : [isGoodDeal, paysOnPaper]) {
    for (const draft of candidates) {
      const terms = priced(view, draft, botTakes, (offer) => isFair(FAIR_PARTNER, view, offer))
      if (terms && !tradeRefusal(view, terms, seat)) return { type: 'propose', to, give: terms.give, get: terms.get }
    }
  }
  const wouldNag = waited < Infinity || state.players.some(({ proposedIn }) => proposedIn?.[to] === state.round)
  const wish = rival && isPerson?.(to) && !wouldNag && wishOf(rival, trader, view, to)
  return wish ? { type: 'propose', to, give: wish.give, get: wish.get } : null
}

/** For each set that the partner can complete, dearest first: a swap for the set nearest in price, and a purchase. */
function drafts(view: PublicView, from: Seat, to: Seat): Terms[] {
  const owner = (tile: number) => view.state.groups[tile]?.owner
  const shared = setsIn(view)
    .filter((set) => set.tiles.every((tile) => owner(tile) === from || owner(tile) === to))
    .filter((set) => ownsAny(view, from, set) && ownsAny(view, to, set))
    .sort((a, b) => b.price - a.price)
  const partOf = (seat: Seat, { tiles }: ColourSet) => ({
    tiles: tiles.filter((tile) => owner(tile) === seat),
    pops: 0,
  })
  return shared.flatMap((wanted) => {
    const purchase = { from, to, give: { tiles: [], pops: 0 }, get: partOf(to, wanted) }
    const others = shared.filter((set) => set !== wanted)
    const offered = bestOf(others, ({ price }) => -Math.abs(price - wanted.price))
    return offered ? [{ ...purchase, give: partOf(from, offered) }, purchase] : [purchase]
  })
}

type Verdict = (terms: Terms) => boolean

/** The draft with the fewest pops, either way, that the partner takes, if the bot takes it too. */
function priced(view: PublicView, draft: Terms, botTakes: Verdict, partnerTakes: Verdict): Terms | null {
  const step = Math.ceil(groupAt(view.board, draft.get.tiles[0] as number).price / STEPS_IN_A_PRICE)
  const stepsOf = (seat: Seat) => Math.floor(playerAt(view.state, seat).pops / step)
  const paying = (steps: number): Terms => ({
    ...draft,
    give: { ...draft.give, pops: Math.max(0, steps * step) },
    get: { ...draft.get, pops: Math.max(0, -steps * step) },
  })
  let agreed: Terms | undefined
  let [least, most] = [draft.give.tiles.length > 0 ? -stepsOf(draft.to) : STEPS_IN_A_PRICE, stepsOf(draft.from)]
  if (least > most || !paysOnPaper(FAIR_PARTNER, view, paying(most))) return null
  while (least <= most) {
    const steps = Math.floor((least + most) / 2)
    const terms = paying(steps)
    if (!paysOnPaper(FAIR_PARTNER, view, terms)) least = steps + 1
    else if (partnerTakes(terms)) [agreed, most] = [terms, steps - 1]
    else if (botTakes(terms)) least = steps + 1
    else return null
  }
  return agreed && botTakes(agreed) ? agreed : null
}
