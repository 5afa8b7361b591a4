import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Board } from '../board/board'
import { type Cause, resolve } from '../decide'
import type { GameEvent } from '../events'
import { createGame, type Game, publicView } from '../game'
import type { HouseRules } from '../house-rules'
import { answerableTrades, questionOf, waitingOn } from '../question'
import type { PublicView, Seat } from '../state'
import type { Rival } from './cast'
import { below, type Random, seededRandom } from './random'
import { chooseCommand, type Strategy } from './strategies'
import { answerToTrade } from './trade-answer'

/** A game that is still running after this many rounds is unfinished. */
export const MAX_ROUNDS = 1000

/** Self-play has no clock, so under a time limit every turn counts as this long. */
export const SECONDS_PER_TURN = 10

/** Scores one show for these performers, in their order. */
export type ShowJudge = (strategies: readonly Strategy[], random: Random) => number[]

/** Gives everyone the same chance. */
export const judgeByLot: ShowJudge = (strategies, random) => strategies.map(() => below(100, random))

export interface SelfPlaySetup {
  /** One for each seat, in turn order. */
  strategies: readonly Strategy[]
  board: Board
  rules: HouseRules
  seed: number | string
  /** Follows from the seed unless it is given. */
  diceKey?: string
  /** The engine knows no show, so they go by lot unless this is given. */
  judge?: ShowJudge
  /** Who sits at each seat. They take a seat without a rival for a person's. */
  cast?: readonly (Rival | undefined)[]
}

export interface SelfPlayMove {
  cause: Cause
  events: GameEvent[]
  /** The game after the move. */
  game: Game
}

/** Plays one game between bots, a move at a time. The same setup gives the same game. */
export function* selfPlay(setup: SelfPlaySetup): Generator<SelfPlayMove> {
  const { strategies, board, rules, seed } = setup
  const diceKey = setup.diceKey ?? bytesToHex(sha256(utf8ToBytes(`dice/${seed}`)))
  const random = seededRandom(seed)
  let game = createGame({ board, rules, players: strategies.length, diceKey })
  let seconds = 0
  while (!game.state.outcome && game.state.round <= MAX_ROUNDS) {
    const timeUp = rules.timeLimit !== null && seconds >= rules.timeLimit * 60 && !game.state.lastRound
    const cause = timeUp ? 'timeUp' : nextMove(strategies, publicView(game), random, setup)
    const decision = resolve(game, cause)
    if (!decision.ok) throw new Error(`${JSON.stringify(cause)} was refused: ${decision.refusal}`)
    game = decision.game
    if (decision.events.some(({ type }) => type === 'turnStarted')) seconds += SECONDS_PER_TURN
    yield { cause, events: decision.events, game }
  }
}

/** An open proposal is answered first, as soon as the rules allow it. */
export function nextMove(
  strategies: readonly Strategy[],
  view: PublicView,
  random: Random,
  { judge = judgeByLot, cast = [] }: Pick<SelfPlaySetup, 'judge' | 'cast'> = {},
): Cause {
  const question = questionOf(view)
  if (question?.kind === 'show') {
    const { seats } = question
    const scores = judge(
      seats.map((seat) => strategies[seat] as Strategy),
      random,
    )
    return { scores: strategies.map((_, seat) => scores[seats.indexOf(seat)] ?? 0) }
  }
  const [trade] = answerableTrades(view)
  const seat = trade?.to ?? nextToAct(waitingOn(view), random)
  const strategy = strategies[seat] as Strategy
  const command = trade
    ? answerToTrade(strategy, view, trade)
    : chooseCommand(strategy, view, random, { mayResign: true, seat, rival: cast[seat], isPerson: (at) => !cast[at] })
  return { seat, command }
}

/** Whoever bids first or last has an edge, so among several it goes by lot. */
export function nextToAct(seats: readonly Seat[], random: Random): Seat {
  return seats[seats.length > 1 ? below(seats.length, random) : 0] as Seat
}

/** The game as self-play leaves it. It is unfinished if its state has no outcome. */
export function playOut(setup: SelfPlaySetup, onMove?: (move: SelfPlayMove) => void): Game {
  let last: SelfPlayMove | undefined
  for (last of selfPlay(setup)) onMove?.(last)
  return (last as SelfPlayMove).game
}
