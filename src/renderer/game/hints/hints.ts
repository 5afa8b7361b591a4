import type { GameEvent } from '../../../engine/events'
import type { HouseRules } from '../../../engine/house-rules'
import { JAIL_FEE } from '../../../engine/rules/jail'
import type { Seat } from '../../../engine/state'
import { i18n } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'

type ClassicHint = 'firstLap' | 'noAuction' | 'build' | 'rentCapped' | 'knockout' | 'pot' | HouseRules['jail']
type DealHint = 'bias' | 'sets' | 'auctions' | 'staysFree' | 'trading' | 'debts' | 'comeback'
export type Hint = ClassicHint | DealHint | 'autoEnd'

/** By then most players own a group, and the hints about buying have had their turn. */
const TRADING_HINT_ROUND = 3

export function hintText(hint: Hint): string {
  return i18n.global.t(`hints.${hint}`, { fee: popsText(JAIL_FEE) })
}

/** Where this event shows the game to differ from Monopoly, or a house rule at work, under the rules in force. */
export function hintFor(event: GameEvent, rules: HouseRules, mySeats: readonly Seat[]): Hint | null {
  if (mySeats.length === 0) return null
  if (event.type === 'biasPicked') return 'bias'
  if (event.type === 'comebackPaid') return 'comeback'
  if (event.type === 'auctionOpened') return 'auctions'
  if (event.type === 'turnStarted') return rules.trading && event.round >= TRADING_HINT_ROUND ? 'trading' : null
  if (event.type === 'rentPaid' && !rules.knockout && !rules.debts && event.pops < event.due) return 'rentCapped'
  return 'seat' in event && mySeats.includes(event.seat) ? hintForMyOwn(event, rules) : null
}

function hintForMyOwn(event: GameEvent, rules: HouseRules): Hint | null {
  if (event.type === 'offerWithheld') return event.reason === 'firstLap' ? 'firstLap' : null
  if (event.type === 'offerOpened') return skippingHint(rules)
  if (event.type === 'groupBought' || event.type === 'auctionWon') return rules.sets ? 'sets' : 'build'
  if (event.type === 'rentPaid' || event.type === 'debtOpened') return rentHint(rules)
  if (event.type === 'cardPaid') return event.to === 'pot' ? 'pot' : null
  return event.type === 'jailed' ? rules.jail : null
}

function skippingHint({ auctions, trading }: HouseRules): Hint {
  if (auctions) return 'auctions'
  return trading ? 'staysFree' : 'noAuction'
}

function rentHint({ debts, knockout }: HouseRules): Hint | null {
  if (debts) return 'debts'
  return knockout ? 'knockout' : null
}
