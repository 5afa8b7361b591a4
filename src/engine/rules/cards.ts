import type { Deck } from '../board/board'
import { TILE_COUNT, tileAfter } from '../board/layout'
import type { Drawer } from '../dice/chance'
import type { Play } from '../play'
import type { Seat } from '../state'
import { moveBy } from './start'

/** Draws a card and carries it out. Returns whether it moved the player to a tile that takes effect. */
export function playCard(play: Play, seat: Seat, deck: Deck, drawer: Drawer): boolean {
  const { id, effect } = drawer.draw(deck, play.board[deck])
  play.emit({ type: 'cardDrawn', seat, deck, card: id })
  switch (effect.kind) {
    case 'gain':
      play.emit({ type: 'cardGained', seat, pops: effect.pops })
      return false
    case 'pay': {
      const to = play.rules.pot ? 'pot' : 'bank'
      play.emit({ type: 'cardPaid', seat, pops: play.payable(seat, effect.pops), due: effect.pops, to })
      return false
    }
    case 'goToJail':
      play.emit({ type: 'jailed', seat, reason: 'card' })
      return false
    case 'move':
      moveBy(play, seat, effect.steps)
      return true
    case 'advanceTo':
      // Advancing to the tile that you stand on is a whole lap.
      moveBy(play, seat, tileAfter(effect.tile, -play.player(seat).position) || TILE_COUNT)
      return true
  }
}
