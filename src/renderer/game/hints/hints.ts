import type { GameEvent } from '../../../engine/events'
import type { HouseRules } from '../../../engine/house-rules'
import { ROUNDS_BETWEEN_SHOWS } from '../../../engine/rules/shows'
import type { Seat } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import { houseRuleText } from '../rule-book/house-rule-text'
import { ruleFacts } from '../rule-book/rule-facts'

type ClassicHint = 'firstLap' | 'noAuction' | 'build' | 'rentCapped' | 'knockout' | 'pot' | HouseRules['jail']
type DealHint = 'bias' | 'sets' | 'auctions' | 'staysFree' | 'trading' | 'debts' | 'comeback'
type StageHint = 'shows' | 'backstage' | 'advance' | 'buildLimit' | 'giftLimit'
export type Hint = ClassicHint | DealHint | StageHint | 'autoEnd'

/** By then most players own a group, and the hints about buying have had their turn. */
const TRADING_HINT_ROUND = 3

export function hintText(hint: Hint, rules: HouseRules): string {
  const value = hint === 'buildLimit' || hint === 'giftLimit' ? houseRuleText(hint, rules[hint]).value : ''
  return t(`hints.${hint}`, { ...ruleFacts(), value })
}

/** Where this event shows the game to differ from Monopoly, or a house rule at work, under the rules in force. */
export function hintFor(event: GameEvent, rules: HouseRules, mySeats: readonly Seat[]): Hint | null {
  if (mySeats.length === 0) return null
  if (event.type === 'biasPicked') return 'bias'
  if (event.type === 'comebackPaid') return 'comeback'
  if (event.type === 'auctionOpened') return 'auctions'
  if (event.type === 'turnStarted') return roundHint(event.round, rules)
  if (event.type === 'lastRoundCalled') return rules.shows ? 'shows' : null
  if ('label' in event && event.label) return 'advance'
  if (event.type === 'tradeProposed' && mySeats.includes(event.to)) return hintForMyOwn(event, rules)
  if (event.type === 'rentPaid' && !rules.knockout && !rules.debts && event.pops < event.due) return 'rentCapped'
  return 'seat' in event && mySeats.includes(event.seat) ? hintForMyOwn(event, rules) : null
}

function roundHint(round: number, { shows, trading }: HouseRules): Hint | null {
  if (shows && round % ROUNDS_BETWEEN_SHOWS === 0) return 'shows'
  return trading && round >= TRADING_HINT_ROUND ? 'trading' : null
}

function hintForMyOwn(event: GameEvent, rules: HouseRules): Hint | null {
  if (event.type === 'backstageDrawn') return 'backstage'
  if (event.type === 'levelBuilt') return rules.buildLimit ? 'buildLimit' : null
  if (event.type === 'tradeProposed') return rules.giftLimit ? 'giftLimit' : null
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
