import type { PlayedGame } from '../../../engine/record/played-game'
import type { GamePlayer } from '../../../protocol/room-view'

/** A game as the finale and the replay draw it, whether it came from a host or from a file. */
export interface ShownGame extends PlayedGame {
  players: GamePlayer[]
}
