import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Board } from '../board/board'
import type { Command } from '../commands'
import { conclude, decide } from '../decide'
import type { GameEvent } from '../events'
import { createGame, type Game, publicView } from '../game'
import type { HouseRules } from '../house-rules'
import { answerableTrades, waitingOn } from '../question'
import type { PublicView, Seat } from '../state'
import { type Random, seededRandom } from './random'
import { chooseCommand, type Strategy } from './strategies'
import { answerToTrade } from './trade-answer'

/** A game that is still running after this many rounds is unfinished. */
export const MAX_ROUNDS = 1000

/** Self-play has no clock, so under a time limit every turn counts as this long. */
export const SECONDS_PER_TURN = 10

export interface SelfPlaySetup {
  /** One for each seat, in turn order. */
  strategies: readonly Strategy[]
  board: Board
  rules: HouseRules
  seed: number | string
  /** Follows from the seed unless it is given. */
  diceKey?: string
}

export interface SelfPlayMove {
  seat: Seat
  /** Null where the clock called the last round. */
  command: Command | null
  events: GameEvent[]
  /** The game after the move. */
  game: Game
}

/** Plays one game between bots, a move at a time. The same setup gives the same game. */
export function* selfPlay({ strategies, board, rules, seed, diceKey }: SelfPlaySetup): Generator<SelfPlayMove> {
  diceKey ??= bytesToHex(sha256(utf8ToBytes(`dice/${seed}`)))
  const random = seededRandom(seed)
  let game = createGame({ board, rules, players: strategies.length, diceKey })
  let seconds = 0
  while (game.state.turn && game.state.round <= MAX_ROUNDS) {
    const onTurn = game.state.turn.seat
    const timeUp = rules.timeLimit !== null && seconds >= rules.timeLimit * 60 && !game.state.lastRound
    const { seat, command } = timeUp ? { seat: onTurn, command: null } : nextMove(strategies, publicView(game), random)
    const decision = command ? decide(game, seat, command) : conclude(game, 'timeUp')
    if (!decision.ok) throw new Error(`The ${strategies[seat]} bot was refused: ${decision.refusal}`)
    game = decision.game
    if (game.state.turn?.seat !== onTurn) seconds += SECONDS_PER_TURN
    yield { seat, command, events: decision.events, game }
  }
}

/** An open proposal is answered first, as soon as the rules allow it. */
export function nextMove(strategies: readonly Strategy[], view: PublicView, random: Random) {
  const [trade] = answerableTrades(view)
  const seat = trade?.to ?? (waitingOn(view)[0] as Seat)
  const strategy = strategies[seat] as Strategy
  const command = trade
    ? answerToTrade(strategy, view, trade)
    : chooseCommand(strategy, view, random, { mayResign: true, seat })
  return { seat, command }
}

/** The game as self-play leaves it. It is unfinished if its state has no outcome. */
export function playOut(setup: SelfPlaySetup, onMove?: (move: SelfPlayMove) => void): Game {
  let last: SelfPlayMove | undefined
  for (last of selfPlay(setup)) onMove?.(last)
  return (last as SelfPlayMove).game
}
