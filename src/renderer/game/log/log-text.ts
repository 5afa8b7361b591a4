import { type Board, type Card, tileAt } from '../../../engine/board/board'
import type { EventOf, GameEvent } from '../../../engine/events'
import type { HouseRules } from '../../../engine/house-rules'
import { JAIL_ATTEMPTS } from '../../../engine/rules/jail'
import type { Bundle, Seat } from '../../../engine/state'
import { i18n } from '../../kit/i18n/i18n'
import { cardLanguageFor } from '../../kit/i18n/languages'
import { isolated, levelText, listText, popsText, tileName } from '../../kit/i18n/wording'
import { effectText } from '../rule-book/effect-text'

const { t, locale } = i18n.global

export interface Story {
  board: Board
  rules: HouseRules
  players: readonly { name: string }[]
}

export function drawnCard(board: Board, { deck, card }: EventOf<'cardDrawn'>): Card | undefined {
  return board[deck].find(({ id }) => id === card)
}

/** One side of a trade: "BTS, TWICE and 100 pops". */
export function bundleText(board: Board, { tiles, pops }: Bundle): string {
  return listText([...tiles.map((tile) => tileName(tileAt(board, tile))), ...(pops > 0 ? [popsText(pops)] : [])])
}

/** One sentence in the player's language. */
export function eventText(event: GameEvent, { board, rules, players }: Story): string {
  const nameOf = (seat: Seat) => isolated(players[seat]?.name)
  const tileOf = (tile: number) => tileName(tileAt(board, tile))
  const say = (key: string, more: Record<string, unknown> = {}) =>
    t(`log.${key}`, {
      name: 'seat' in event ? nameOf(event.seat) : '',
      tile: 'tile' in event ? tileOf(event.tile) : '',
      pops: 'pops' in event ? popsText(event.pops) : '',
      due: 'due' in event ? popsText(event.due) : '',
      owner: 'owner' in event ? nameOf(event.owner) : '',
      ...('give' in event && { give: bundleText(board, event.give), get: bundleText(board, event.get) }),
      ...more,
    })

  switch (event.type) {
    case 'diceRolled':
      return say('diceRolled', { first: event.dice[0], second: event.dice[1] })
    case 'moved':
      if (tileAt(board, event.to).kind === 'jail') return say('visited')
      return say(event.steps > 0 ? 'moved' : 'movedBack', { tile: tileOf(event.to) })
    case 'startPassed':
      return say(event.firstLap && rules.firstLap ? 'firstLapDone' : 'startPassed')
    case 'levelBuilt':
    case 'levelSold':
      return say(event.type, { level: levelText(event.level) })
    case 'rentPaid':
      if (event.pops < event.due) return say('rentShort')
      return say(event.doubled ? 'rentDoubled' : 'rentPaid')
    case 'cardDrawn': {
      const card = drawnCard(board, event)
      const title = card?.title[cardLanguageFor(locale.value)] ?? event.card
      return say('cardDrawn', { title, effect: card ? effectText(card.effect, board, rules) : '' })
    }
    case 'cardPaid':
      return say(`cardPaid.${event.pops < event.due ? 'short' : event.to}`)
    case 'offerWithheld':
    case 'jailed':
    case 'auctionClosed':
      return say(`${event.type}.${event.reason}`)
    case 'wentBankrupt':
      return say(`wentBankrupt.${event.takenOut ? 'takenOut' : event.reason}`)
    case 'jailAttemptMissed':
      return say('jailAttemptMissed', { attempt: event.attempt, attempts: JAIL_ATTEMPTS })
    case 'jailLeft':
      return say(`jailLeft.${event.by}`)
    case 'gameEnded':
      return say(event.winners.length === 1 ? 'won' : 'shared', { names: listText(event.winners.map(nameOf)) })
    case 'bidPlaced':
      return say('bidPlaced', { pops: popsText(event.bid) })
    case 'tradeProposed':
      return say('tradeProposed', { to: nameOf(event.to) })
    case 'tradeAccepted':
      return say('tradeAccepted', { from: nameOf(event.from) })
    case 'tradeDeclined': {
      const how = event.seat === event.from ? 'withdrawn' : (event.reason ?? 'plain')
      return say(`tradeDeclined.${how}`, { from: nameOf(event.from), to: nameOf(event.to) })
    }
    case 'tradeLapsed':
      return say(`tradeLapsed.${event.reason}`, { from: nameOf(event.from), to: nameOf(event.to) })
    case 'extraRollEarned':
    case 'offerOpened':
    case 'offerSkipped':
    case 'groupBought':
    case 'cardGained':
    case 'potTaken':
    case 'turnStarted':
    case 'lastRoundCalled':
    case 'biasPicked':
    case 'comebackPaid':
    case 'auctionOpened':
    case 'auctionPassed':
    case 'auctionWon':
    case 'biddingRestarted':
    case 'groupMortgaged':
    case 'groupRedeemed':
    case 'rentWaived':
    case 'debtOpened':
    case 'debtCancelled':
    case 'soldUp':
      return say(event.type)
  }
}
