import type { BackstageCard } from '../backstage-cards'
import type { Card, Deck } from '../board/board'
import type { Dice, Seat } from '../state'

/** Gives the card that a move draws if it reaches a card tile. */
export interface Drawer {
  draw(deck: Deck, cards: readonly Card[]): Card
}

/** The luck of one roll. */
export interface Chance extends Drawer {
  dice: Dice
}

export interface TurnNumber {
  round: number
  seat: Seat
}

/** Gives one of these kinds of backstage card, as that turn begins. */
export type Dealer = (kinds: readonly BackstageCard[], turn: TurnNumber) => BackstageCard

/** For looking ahead, where it does not matter what is dealt. */
export const dealFirstKind: Dealer = ([first]) => first as BackstageCard

/** Gives a whole number from 0 up to, but not including, `size`. */
export type Picker = (size: number) => number

export function chanceFrom(pick: Picker): Chance {
  return { dice: [pick(6) + 1, pick(6) + 1], draw: drawerFrom(pick).draw }
}

export function drawerFrom(pick: Picker): Drawer {
  return { draw: (_deck, cards) => cards[pick(cards.length)] as Card }
}
