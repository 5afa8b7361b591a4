import type { Chance } from '../dice/chance'
import type { Play } from '../play'
import { currentTurn, type Seat } from '../state'
import { attemptEscape } from './jail'
import { moveBy } from './start'
import { followTile } from './tiles'

const DOUBLES_TO_JAIL = 3

/** Doubles give another roll, unless they were the third, freed the player from jail, or led there. */
export function roll(play: Play, seat: Seat, chance: Chance): void {
  const [first, second] = chance.dice
  const doubles = first === second
  const player = play.player(seat)
  const wasJailed = player.jailed
  play.emit({ type: 'diceRolled', seat, roll: play.state.rolls, dice: chance.dice })

  if (wasJailed && !attemptEscape(play, seat, doubles)) return
  if (doubles && currentTurn(play.state).doubles + 1 === DOUBLES_TO_JAIL) {
    play.emit({ type: 'jailed', seat, reason: 'doubles' })
    return
  }
  moveBy(play, seat, first + second)
  followTile(play, seat, chance)
  if (doubles && !wasJailed && !player.jailed && !player.bankrupt) play.emit({ type: 'extraRollEarned', seat })
}
