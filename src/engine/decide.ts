import { refusalFor } from './actions'
import type { Command, RuleRefusal } from './commands'
import type { Chance } from './dice/chance'
import { chanceOfRoll } from './dice/stream'
import type { GameEvent } from './events'
import type { Game } from './game'
import { Play } from './play'
import { passAuction, placeBid } from './rules/auctions'
import { pickBias } from './rules/bias'
import { build } from './rules/build'
import { answerOffer } from './rules/buy'
import { mortgage, redeem, sellLevel } from './rules/debts'
import { endOnNetWorth } from './rules/net-worth'
import { roll } from './rules/roll'
import { acceptTrade, declineTrade, lapseTrades, proposeTrade, termsOf } from './rules/trading'
import { passTurn } from './rules/turn'
import { resign } from './rules/winner'
import type { Seat } from './state'

export interface Accepted {
  ok: true
  game: Game
  events: GameEvent[]
}

export type Decision = Accepted | { ok: false; refusal: RuleRefusal }

/** Plays one command and leaves `game` as it was. A roll comes from the game's stream unless `chance` is handed in. */
export function decide(game: Game, seat: Seat, command: Command, chance?: Chance): Decision {
  const refusal = refusalFor(game, seat, command)
  if (refusal) return { ok: false, refusal }
  return accept(game, (play) => {
    switch (command.type) {
      case 'roll':
        return roll(play, seat, chance ?? chanceOfRoll(game.diceKey, game.state.rolls))
      case 'buy':
      case 'skip':
        return answerOffer(play, command.type)
      case 'build':
        return build(play, seat, command.tile)
      case 'endTurn':
        return passTurn(play)
      case 'resign':
        return resign(play, seat, command.takenOut)
      case 'pick':
        return pickBias(play, seat, command.tile)
      case 'bid':
        return placeBid(play, seat, command.pops)
      case 'pass':
        return passAuction(play, seat)
      case 'propose':
        return proposeTrade(play, termsOf(seat, command))
      case 'accept':
        return acceptTrade(play, seat, command.trade)
      case 'decline':
        return declineTrade(play, seat, command.trade, command.reason)
      case 'sell':
        return sellLevel(play, seat, command.tile)
      case 'mortgage':
        return mortgage(play, seat, command.tile)
      case 'redeem':
        return redeem(play, seat, command.tile)
      default:
        return command satisfies never
    }
  })
}

/** The engine has no clock and knows no people, so its caller says when time is up or all agree to stop. */
export function conclude(game: Game, cause: 'timeUp' | 'agreed'): Decision {
  if (game.state.outcome) return { ok: false, refusal: 'gameOver' }
  return accept(game, (play) => {
    if (cause === 'agreed') endOnNetWorth(play, 'agreed')
    else if (!play.state.lastRound) play.emit({ type: 'lastRoundCalled' })
  })
}

function accept(game: Game, act: (play: Play) => void): Accepted {
  const play = new Play(game)
  act(play)
  lapseTrades(play, game.state)
  return { ok: true, game: { ...game, state: play.state }, events: play.events }
}
