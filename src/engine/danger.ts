import type { Card } from './board/board'
import type { CommandOf } from './commands'
import { Play } from './play'
import { pickBias } from './rules/bias'
import { build } from './rules/build'
import { answerOffer } from './rules/buy'
import { redeem } from './rules/debts'
import { roll } from './rules/roll'
import { currentAuction, currentTurn, type Dice, freshTurn, type PublicView, type Seat } from './state'

export type Purchase = CommandOf<'buy' | 'build' | 'bid' | 'pick' | 'redeem'>

const FACES = [1, 2, 3, 4, 5, 6]
const ROLLS = FACES.flatMap((first) => FACES.map((second): Dice => [first, second]))

/**
 * The odds that this seat's next roll puts it out, after these purchases and with the board as it stands.
 * A bid counts as won. Every roll and card is played by the rules themselves.
 */
export function dangerAfter(view: PublicView, seat: Seat, purchases: readonly Purchase[]): number {
  const { rules, state } = view
  if (!(rules.knockout || rules.debts) || !state.turn) return 0
  const rollsNow = state.turn.seat === seat && state.turn.rollDue
  if (state.lastRound && !rollsNow && seat <= state.turn.seat) return 0

  const play = new Play(view)
  for (const purchase of purchases) pay(play, seat, purchase)
  // A bodyguard leaves as the next turn begins.
  if (!rollsNow) delete play.player(seat).guarded
  play.state.turn = rollsNow ? { ...currentTurn(play.state), offer: null } : freshTurn(seat)
  return ROLLS.reduce((sum, dice) => sum + dangerOf(play, seat, dice), 0) / ROLLS.length
}

function pay(play: Play, seat: Seat, purchase: Purchase): void {
  switch (purchase.type) {
    case 'buy':
      return answerOffer(play, 'buy')
    case 'build':
      return build(play, seat, purchase.tile)
    case 'pick':
      return pickBias(play, seat, purchase.tile)
    case 'redeem':
      return redeem(play, seat, purchase.tile)
    case 'bid':
      return play.emit({ type: 'auctionWon', seat, tile: currentAuction(play.state).tile, pops: purchase.pops })
    default:
      return purchase satisfies never
  }
}

/** Where the dice lead to a deck, the share of its cards that end it. */
function dangerOf(view: PublicView, seat: Seat, dice: Dice): number {
  let [cards, fatal] = [1, 0]
  for (let card = 0; card < cards; card++) {
    const play = new Play(view)
    const draw = (_deck: unknown, deck: readonly Card[]) => {
      cards = deck.length
      return deck[card] as Card
    }
    roll(play, seat, { dice, draw })
    if (play.player(seat).bankrupt) fatal++
  }
  return fatal / cards
}
