import type { BotLevel } from '../../../engine/bots/levels'
import type { CommandOf } from '../../../engine/commands'
import { bundleWorth } from '../../../engine/rules/gift-limit'
import {
  type Bundle,
  playerAt,
  type Pops,
  type PublicView,
  type Seat,
  type Terms,
  type Trade,
} from '../../../engine/state'
import { askingPrice, paying, ROUND_TO, withinGiftLimit } from './asking-price'

export interface TradeView extends PublicView {
  /** By seat. */
  bots?: (BotLevel | null)[]
}

/** An offer in the making. */
export interface Draft extends Terms {
  /** Until the player sets an amount, the pops follow the groups. */
  popsByHand: boolean
  /** The proposal that it answers, which is declined once this is sent. */
  counters?: number
}

export type Side = 'give' | 'get'

/** Nobody parts with a group for just what it cost. */
const BUYERS_PREMIUM = 1.5

/** Shares of the proposer's pops. A price above the first is theirs to set, and the draft opens with the second. */
const MOST_OF_PURSE = 0.75
const OPENING_SHARE = 0.5

const NOTHING: Bundle = { tiles: [], pops: 0 }

export function emptyDraft(from: Seat, to: Seat): Draft {
  return { from, to, give: NOTHING, get: NOTHING, popsByHand: false }
}

export function isEmpty({ give, get }: Terms): boolean {
  return [give, get].every(({ tiles, pops }) => tiles.length === 0 && pops === 0)
}

export function draftOf({ from, to, give, get }: Terms): Draft {
  return { from, to, give, get, popsByHand: true }
}

export function counterTo({ id, from, to, give, get }: Trade): Draft {
  return { from: to, to: from, give: get, get: give, popsByHand: true, counters: id }
}

export function proposalOf({ to, give, get }: Terms): CommandOf<'propose'> {
  return { type: 'propose', to, give, get }
}

export function evenedOut(view: TradeView, draft: Draft): Draft {
  return draft.popsByHand ? draft : paying(draft, withinGiftLimit(view, draft, openingPrice(view, draft)))
}

/** Whoever gets more in groups makes up for it in pops, and a bot is offered what it asks. */
function openingPrice(view: TradeView, draft: Draft): Pops {
  const bare = paying(draft, 0)
  const gain = bundleWorth(view, bare.get) - bundleWorth(view, bare.give)
  const roundedUp = (pops: Pops) => Math.ceil(pops / ROUND_TO) * ROUND_TO
  if (gain < 0) return -Math.min(roundedUp(-gain), playerAt(view.state, draft.to).pops)

  const bot = view.bots?.[draft.to]
  const asked = bot && !isEmpty(bare) ? askingPrice(bot, view, bare) : null
  const wanted = asked === null ? roundedUp(gain * BUYERS_PREMIUM) : Math.max(0, asked)
  const purse = playerAt(view.state, draft.from).pops
  if (wanted <= purse * MOST_OF_PURSE) return wanted
  return Math.floor((purse * OPENING_SHARE) / ROUND_TO) * ROUND_TO
}

/** What was asked of another partner is dropped, and so is what another proposer gave. */
export function between(view: TradeView, draft: Draft, from: Seat, to: Seat): Draft {
  if (from === draft.from && to === draft.to) return draft
  const give = from === draft.from ? draft.give : NOTHING
  const get = to === draft.to ? draft.get : NOTHING
  return evenedOut(view, { ...emptyDraft(from, to), give, get })
}

/** Takes a group out of the draft, or puts it on its owner's side. A third player's group makes them the partner. */
export function toggled(view: TradeView, draft: Draft, tile: number): Draft {
  for (const side of ['give', 'get'] as const) {
    const tiles = draft[side].tiles.filter((each) => each !== tile)
    if (tiles.length < draft[side].tiles.length) return evenedOut(view, { ...draft, [side]: { ...draft[side], tiles } })
  }
  const owner = view.state.groups[tile]?.owner
  if (owner === undefined) return draft
  const [side, next] =
    owner === draft.from ? (['give', draft] as const) : (['get', between(view, draft, draft.from, owner)] as const)
  const tiles = [...next[side].tiles, tile].sort((one, other) => one - other)
  return evenedOut(view, { ...next, [side]: { ...next[side], tiles } })
}

/** Pops go one way only. */
export function withPops(draft: Draft, side: Side, pops: Pops): Draft {
  const other = side === 'give' ? 'get' : 'give'
  const opposite = pops > 0 ? { ...draft[other], pops: 0 } : draft[other]
  return { ...draft, [side]: { ...draft[side], pops }, [other]: opposite, popsByHand: true }
}
