import type { Card, Deck } from '../board/board'
import type { Dice } from '../state'

/** The luck of one roll: its dice, and the card that it draws if it reaches a card tile. */
export interface Chance {
  dice: Dice
  draw(deck: Deck, cards: readonly Card[]): Card
}

/** Gives a whole number from 0 up to, but not including, `size`. */
export type Picker = (size: number) => number

export function chanceFrom(pick: Picker): Chance {
  return {
    dice: [pick(6) + 1, pick(6) + 1],
    draw: (_deck, cards) => cards[pick(cards.length)] as Card,
  }
}
