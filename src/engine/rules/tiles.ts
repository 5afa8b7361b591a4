import { tileAt } from '../board/board'
import type { Drawer } from '../dice/chance'
import type { Play } from '../play'
import type { Seat } from '../state'
import { offerGroup } from './buy'
import { playCard } from './cards'
import { payRent } from './rent'

/** Follows the tile that the player stands on. After a card's move `drawer` is null: no second card is drawn. */
export function followTile(play: Play, seat: Seat, drawer: Drawer | null): void {
  const { position } = play.player(seat)
  const { kind } = tileAt(play.board, position)
  switch (kind) {
    case 'group': {
      const holding = play.state.groups[position]
      if (!holding) offerGroup(play, seat, position)
      else if (holding.owner !== seat) payRent(play, seat, position, holding)
      return
    }
    case 'chance':
    case 'luck':
      if (drawer && playCard(play, seat, kind, drawer)) followTile(play, seat, null)
      return
    case 'parking':
      if (play.state.pot > 0) play.emit({ type: 'potTaken', seat, pops: play.state.pot })
      return
    case 'goToJail':
      play.emit({ type: 'jailed', seat, reason: 'tile' })
      return
    case 'start':
    case 'jail':
      return
  }
}
