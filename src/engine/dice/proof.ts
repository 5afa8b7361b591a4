import { applyEvent } from '../apply-event'
import type { Board, Deck } from '../board/board'
import { decide } from '../decide'
import type { EventOf, GameEvent, Move } from '../events'
import { type Game, initialState } from '../game'
import type { PlayedGame } from '../record/played-game'
import type { Dice } from '../state'
import { chanceOfRoll, commitmentTo, type DiceTerms, streamKey } from './stream'

/** The first thing that does not follow from the seed. Rolls, moves and contributions count from 0. */
export type DiceFault =
  | { kind: 'seed' }
  | { kind: 'contribution'; index: number }
  | { kind: 'order'; roll: number; shown: number }
  | { kind: 'dice'; roll: number; shown: Dice; expected: Dice }
  | { kind: 'card'; roll: number; shown: string | null; expected: string | null }
  | { kind: 'turn'; roll: number }
  | { kind: 'path'; roll: number }
  | { kind: 'noRoll'; move: number }

export type Proof = { ok: true; rolls: number; cards: number } | { ok: false; fault: DiceFault }

/** A roll as a screen showed it, with the card that it drew. */
export interface Sighting {
  roll: number
  dice: Dice
  drawn?: { deck: Deck; card: string }
}

/** What dice and cards decide. Rent and buying are left out: they are bookkeeping, not luck. */
const LUCK = new Set<GameEvent['type']>([
  'diceRolled',
  'extraRollEarned',
  'moved',
  'cardDrawn',
  'cardGained',
  'cardPaid',
  'jailed',
  'jailAttemptMissed',
  'jailLeft',
])

/** Checks a whole game, whose moves must be such that they can be applied. */
export function proveGame(played: PlayedGame & { dice: DiceTerms; seed: string }): Proof {
  const { board, rules, players, dice, seed, moves } = played
  const brokenTerms = termsFault(dice, seed)
  if (brokenTerms) return { ok: false, fault: brokenTerms }

  const state = initialState(players.length, rules)
  const game: Game = { board, rules, state, diceKey: streamKey(seed, dice.contributions) }
  let cards = 0
  for (const [index, move] of moves.entries()) {
    const fault = moveFault(game, move, index)
    if (fault) return { ok: false, fault }
    if (cardIn(move)) cards += 1
    for (const event of move) applyEvent(state, event)
  }
  return { ok: true, rolls: state.rolls, cards }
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

function termsFault({ commitment, contributions }: DiceTerms, seed: string): DiceFault | null {
  if (commitmentTo(seed) !== commitment) return { kind: 'seed' }
  const index = contributions.findIndex(({ pledge, value }) => value !== null && commitmentTo(value) !== pledge)
  return index < 0 ? null : { kind: 'contribution', index }
}

/** Plays the roll again, which also finds a card that was left out or slipped in, and a token that went astray. */
function moveFault(game: Game, move: Move, index: number): DiceFault | null {
  const [rolled] = move
  if (rolled?.type !== 'diceRolled') return luckOf(move) === '' ? null : { kind: 'noRoll', move: index }

  const roll = game.state.rolls
  if (rolled.roll !== roll) return { kind: 'order', roll, shown: rolled.roll }
  const decision = decide(game, rolled.seat, { type: 'roll' })
  if (!decision.ok) return { kind: 'turn', roll }

  const { dice } = decision.events[0] as EventOf<'diceRolled'>
  if (String(rolled.dice) !== String(dice)) return { kind: 'dice', roll, shown: rolled.dice, expected: dice }
  const [shown, expected] = [cardIn(move)?.card ?? null, cardIn(decision.events)?.card ?? null]
  if (shown !== expected) return { kind: 'card', roll, shown, expected }
  return luckOf(move) === luckOf(decision.events) ? null : { kind: 'path', roll }
}

/** As text that does not depend on the order of an event's fields. */
function luckOf(move: Move): string {
  return move
    .filter(({ type }) => LUCK.has(type))
    .map((event) => JSON.stringify(event, Object.keys(event).sort()))
    .join()
}
