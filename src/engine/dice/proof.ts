import type { Board, Deck } from '../board/board'
import { resolve } from '../decide'
import type { EventOf, GameEvent, Move } from '../events'
import { type Game, initialState } from '../game'
import { causeOf } from '../record/move-cause'
import type { PlayedGame } from '../record/played-game'
import { sameData } from '../record/same-data'
import type { Dice } from '../state'
import { chanceOfRoll, commitmentTo, type DiceTerms, streamKey } from './stream'

/** The first thing that does not follow from the seed and the rules. Rolls, moves and contributions count from 0. */
export type DiceFault =
  | { kind: 'seed' }
  | { kind: 'contribution'; index: number }
  | { kind: 'order'; roll: number; shown: number }
  | { kind: 'dice'; roll: number; shown: Dice; expected: Dice }
  | { kind: 'card'; roll: number; shown: string | null; expected: string | null }
  | { kind: 'turn'; roll: number }
  | { kind: 'path'; roll: number }
  /** A backstage card, or the card that a choreo reached. */
  | { kind: 'draw'; move: number; shown: string | null; expected: string | null }
  /** What a show pays does not follow from its scores. */
  | { kind: 'prize'; move: number }
  /** No roll or other command begins as this move does. */
  | { kind: 'noRoll'; move: number }
  /** The rules refuse its command, give other events for it, or do not end the game there with those winners. */
  | { kind: 'forbidden' | 'events' | 'ending'; move: number }

/** `move` is the first bad one. A fault in the seed or a contribution has none. */
export type Proof = { ok: true; rolls: number; cards: number } | { ok: false; fault: DiceFault; move?: number }

/** A roll as a screen showed it, with the card that it drew. */
export interface Sighting {
  roll: number
  dice: Dice
  drawn?: { deck: Deck; card: string }
}

/** Plays a whole game again, and compares every event. Its moves must be such that they can be applied. */
export function proveGame(played: PlayedGame & { dice: DiceTerms; seed: string }): Proof {
  const { board, rules, players, dice, seed, moves } = played
  const brokenTerms = termsFault(dice, seed)
  if (brokenTerms) return { ok: false, fault: brokenTerms }

  const state = initialState(players.length, rules)
  let game: Game = { board, rules, state, diceKey: streamKey(seed, dice.contributions) }
  let cards = 0
  for (const [index, move] of moves.entries()) {
    const after = replayMove(game, move, index)
    if ('kind' in after) return { ok: false, fault: after, move: index }
    game = after
    cards += move.filter(isDraw).length
  }
  return { ok: true, rolls: game.state.rolls, cards }
}

/** Checks one roll by itself, so it also serves a device that missed the rolls around it. */
export function sightingFault(key: string, board: Board, { roll, dice, drawn }: Sighting): DiceFault | null {
  const chance = chanceOfRoll(key, roll)
  if (String(dice) !== String(chance.dice)) return { kind: 'dice', roll, shown: dice, expected: chance.dice }
  if (!drawn) return null
  const expected = chance.draw(drawn.deck, board[drawn.deck]).id
  return drawn.card === expected ? null : { kind: 'card', roll, shown: drawn.card, expected }
}

function cardIn(move: Move): EventOf<'cardDrawn'> | undefined {
  return move.find((event) => event.type === 'cardDrawn')
}

export function termsFault({ commitment, contributions }: DiceTerms, seed: string): DiceFault | null {
  if (commitmentTo(seed) !== commitment) return { kind: 'seed' }
  const index = contributions.findIndex(({ pledge, value }) => value !== null && commitmentTo(value) !== pledge)
  return index < 0 ? null : { kind: 'contribution', index }
}

/** The game after the move, if the rules give exactly these events for whatever caused it. */
export function replayMove(game: Game, shown: Move, move: number): Game | DiceFault {
  const cause = causeOf(game, shown)
  if (!cause) return { kind: 'noRoll', move }
  const decision = resolve(game, cause)
  if (decision.ok && sameData(shown, decision.events)) return decision.game

  const expected = decision.ok ? decision.events : null
  const [first] = shown
  if (first?.type === 'diceRolled') return rollFault(game.state.rolls, first, shown, expected)
  if (expected && !sameData(prizesIn(shown), prizesIn(expected))) return { kind: 'prize', move }
  if (endIn(shown) && !sameData(endIn(shown), expected && endIn(expected))) return { kind: 'ending', move }
  if (!expected) return { kind: 'forbidden', move }
  const [drawn, due] = [shown.find(isDraw)?.card ?? null, expected.find(isDraw)?.card ?? null]
  return drawn === due ? { kind: 'events', move } : { kind: 'draw', move, shown: drawn, expected: due }
}

function isDraw(event: GameEvent): event is EventOf<'cardDrawn' | 'backstageDrawn'> {
  return event.type === 'cardDrawn' || event.type === 'backstageDrawn'
}

function prizesIn(move: Move): Move {
  return move.filter(({ type }) => type === 'prizePaid' || type === 'fanWarPaid')
}

function rollFault(roll: number, rolled: EventOf<'diceRolled'>, move: Move, due: Move | null): DiceFault {
  if (rolled.roll !== roll) return { kind: 'order', roll, shown: rolled.roll }
  if (!due) return { kind: 'turn', roll }
  const { dice } = due[0] as EventOf<'diceRolled'>
  if (!sameData(rolled.dice, dice)) return { kind: 'dice', roll, shown: rolled.dice, expected: dice }
  const [shown, expected] = [cardIn(move)?.card ?? null, cardIn(due)?.card ?? null]
  return shown === expected ? { kind: 'path', roll } : { kind: 'card', roll, shown, expected }
}

function endIn(move: Move): EventOf<'gameEnded'> | undefined {
  return move.find((event) => event.type === 'gameEnded')
}
