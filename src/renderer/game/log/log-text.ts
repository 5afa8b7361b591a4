import { type Board, type Card, tileAt } from '../../../engine/board/board'
import type { EventOf, GameEvent } from '../../../engine/events'
import type { HouseRules } from '../../../engine/house-rules'
import { JAIL_ATTEMPTS } from '../../../engine/rules/jail'
import { byPlace, type ShowScores } from '../../../engine/rules/shows'
import type { Bundle, Seat } from '../../../engine/state'
import { locale, n, t, te } from '../../kit/i18n/i18n'
import { cardLanguageFor } from '../../kit/i18n/languages'
import { isolated, levelText, listText, popsText, tileName } from '../../kit/i18n/wording'
import { effectText } from '../rule-book/effect-text'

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

/** "no. 1 Freja (12), no. 2 Oscar (7)". */
function placesText(scores: ShowScores, nameOf: (seat: Seat) => string): string {
  return byPlace(scores)
    .map(({ seat, score, place }) => t('log.place', { place, name: nameOf(seat), score: n(score) }))
    .join(', ')
}

/** A record may name a show that this version does not have. */
function showTitle(name: string | undefined): string {
  return t(name && te(`shows.${name}.title`) ? `shows.${name}.title` : 'log.unnamedShow')
}

/** The event in the player's language: one sentence, and another for what a label paid. */
export function eventText(event: GameEvent, story: Story): string {
  const text = sentenceFor(event, story)
  if (!('label' in event) || !event.label) return text
  return `${text} ${t('log.labelPaid', { paid: popsText(event.label.paid), owed: popsText(event.label.owed) })}`
}

function sentenceFor(event: GameEvent, { board, rules, players }: Story): string {
  const nameOf = (seat: Seat) => isolated(players[seat]?.name)
  const tileOf = (tile: number) => tileName(tileAt(board, tile))
  const say = (key: string, more: Record<string, unknown> = {}) =>
    t(`log.${key}`, {
      name: 'seat' in event ? nameOf(event.seat) : '',
      tile: 'tile' in event && event.tile !== undefined ? tileOf(event.tile) : '',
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
    case 'levelGiven':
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
    case 'rentWaived':
      return say(event.guarded ? 'rentGuarded' : 'rentWaived')
    case 'showOpened':
      return say(`showOpened.${event.occasion}`, { names: listText(event.seats.map(nameOf)) })
    case 'showJudged': {
      const text = say('showJudged', { show: showTitle(event.name), places: placesText(event.scores, nameOf) })
      const isTiedWar = event.occasion === 'fanWar' && event.scores[0]?.score === event.scores[1]?.score
      return isTiedWar ? `${text} ${say('fanWarTied')}` : text
    }
    case 'backstageDrawn':
      return say('backstageDrawn', { card: t(`backstage.cards.${event.card}.name`) })
    case 'backstagePlayed': {
      const card = t(`backstage.cards.${event.card}.name`)
      if (event.to !== undefined) return say('backstagePlayed.aimed', { card, to: nameOf(event.to) })
      return say(`backstagePlayed.${event.card === 'bodyguard' ? 'bodyguard' : 'plain'}`, { card })
    }
    case 'concertPaid':
      return say(event.pops < event.due ? 'concertShort' : 'concertPaid', { to: nameOf(event.to) })
    case 'fanWarPaid':
      return say(event.pops < event.due ? 'fanWarShort' : 'fanWarPaid', { to: nameOf(event.to) })
    case 'groupPoached':
      return say('groupPoached', { from: nameOf(event.from) })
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
    case 'debtOpened':
    case 'debtCancelled':
    case 'soldUp':
    case 'showCalledOff':
    case 'prizePaid':
      return say(event.type)
  }
}
