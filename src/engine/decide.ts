import { refusalFor } from './actions'
import type { Command, RuleRefusal } from './commands'
import type { Chance, Dealer } from './dice/chance'
import { chanceOfRoll, dealerOf, drawerOfTurn } from './dice/stream'
import type { GameEvent } from './events'
import type { Game } from './game'
import { Play } from './play'
import { passAuction, placeBid } from './rules/auctions'
import { playBackstageCard } from './rules/backstage'
import { pickBias } from './rules/bias'
import { build } from './rules/build'
import { answerOffer } from './rules/buy'
import { mortgage, redeem, sellLevel } from './rules/debts'
import { endOnNetWorth } from './rules/net-worth'
import { roll } from './rules/roll'
import { judgeShow, type Judging } from './rules/shows'
import { acceptTrade, declineTrade, lapseTrades, proposeTrade, termsOf } from './rules/trading'
import { leaveRound, passTurn } from './rules/turn'
import { resign } from './rules/winner'
import type { Seat } from './state'

export interface Accepted {
  ok: true
  game: Game
  events: GameEvent[]
}

export type Decision = Accepted | { ok: false; refusal: RuleRefusal }

/** A seat's command, or what only the caller can know: that time is up, that all agree to stop, or how a show went. */
export type Cause = { seat: Seat; command: Command } | 'timeUp' | 'agreed' | Judging

/** What is handed in here takes the place of the game's stream. */
export type Luck = Partial<Chance & { deal: Dealer }>

export function resolve(game: Game, cause: Cause): Decision {
  if (typeof cause === 'string') return conclude(game, cause)
  return 'scores' in cause ? judge(game, cause) : decide(game, cause.seat, cause.command)
}

/** Plays one command and leaves `game` as it was. */
export function decide(game: Game, seat: Seat, command: Command, luck: Luck = {}): Decision {
  const refusal = refusalFor(game, seat, command)
  if (refusal) return { ok: false, refusal }
  const { diceKey, state } = game
  return accept(game, luck, (play) => {
    switch (command.type) {
      case 'roll':
        return roll(play, seat, { ...chanceOfRoll(diceKey, state.rolls), ...luck })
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
      case 'play':
        return playBackstageCard(play, command, { ...drawerOfTurn(diceKey, { round: state.round, seat }), ...luck })
      default:
        return command satisfies never
    }
  })
}

/** The engine has no clock and knows no people, so its caller says when time is up or all agree to stop. */
export function conclude(game: Game, cause: 'timeUp' | 'agreed'): Decision {
  if (game.state.outcome) return { ok: false, refusal: 'gameOver' }
  return accept(game, {}, (play) => {
    if (cause === 'agreed') endOnNetWorth(play, 'agreed')
    else if (!play.state.lastRound) play.emit({ type: 'lastRoundCalled' })
  })
}

export function judge(game: Game, judging: Judging, luck: Luck = {}): Decision {
  const { show, outcome } = game.state
  if (!show) return { ok: false, refusal: outcome ? 'gameOver' : 'noShow' }
  return accept(game, luck, (play) => {
    judgeShow(play, show, judging)
    if (show.occasion !== 'fanWar') leaveRound(play, show.occasion === 'final')
  })
}

function accept(game: Game, luck: Luck, act: (play: Play) => void): Accepted {
  const play = new Play(game, luck.deal ?? dealerOf(game.diceKey))
  act(play)
  lapseTrades(play, game.state)
  return { ok: true, game: { ...game, state: play.state }, events: play.events }
}
