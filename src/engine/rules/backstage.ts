import type { BackstageCard, CardPlay } from '../backstage-cards'
import { groupAt } from '../board/board'
import type { CommandOf, RuleRefusal } from '../commands'
import type { Drawer } from '../dice/chance'
import type { Play } from '../play'
import {
  currentTurn,
  holdingAt,
  playerAt,
  type Pops,
  type PublicView,
  remainingSeats,
  type Seat,
  type Turn,
} from '../state'
import { paymentOf } from './advance'
import { levelRefusal, ownGroupRefusal } from './build'
import { mayOwn } from './first-lap'
import { worthOf } from './net-worth'
import { rentAt } from './rent'
import { setOf } from './sets'
import { moveBy } from './start'
import { followTile } from './tiles'

const CHOREO_STEPS = [1, 2, 3, 4, 5, 6]

type Aim = Required<Omit<CardPlay, 'card'>>

interface CardRule {
  /** What it is played with. */
  takes: (keyof Aim)[]
  refusal(view: PublicView, seat: Seat, aim: Aim): RuleRefusal | null
  effect(play: Play, seat: Seat, aim: Aim, drawer: Drawer): void
}

export const CARD_RULES: Record<BackstageCard, CardRule> = {
  choreo: {
    takes: ['steps'],
    refusal({ state }, seat, { steps }) {
      if (playerAt(state, seat).jailed) return 'inJail'
      return CHOREO_STEPS.includes(steps) ? null : 'badSteps'
    },
    effect(play, seat, { steps }, drawer) {
      moveBy(play, seat, steps)
      followTile(play, seat, drawer)
    },
  },
  viral: {
    takes: ['tile'],
    refusal: (view, seat, { tile }) => levelRefusal(view, seat, tile),
    effect: (play, seat, { tile }) =>
      play.emit({ type: 'levelGiven', seat, tile, level: holdingAt(play, tile).level + 1 }),
  },
  concert: {
    takes: ['tile', 'to'],
    refusal: (view, seat, { tile, to }) => ownGroupRefusal(view, seat, tile) ?? rivalRefusal(view, seat, to),
    effect: (play, seat, { tile, to }) =>
      play.emit({ type: 'concertPaid', seat: to, to: seat, tile, ...paymentOf(play, to, concertFee(play, tile)) }),
  },
  poach: {
    takes: ['tile'],
    refusal: (view, seat, { tile }) => poachRefusal(view, seat, tile),
    effect: (play, seat, { tile }) =>
      play.emit({ type: 'groupPoached', seat, from: holdingAt(play, tile).owner, tile, pops: poachPrice(play, tile) }),
  },
  // Playing it is all that it takes.
  bodyguard: { takes: [], refusal: () => null, effect: () => {} },
  fanWar: {
    takes: ['to'],
    refusal: (view, seat, { to }) => rivalRefusal(view, seat, to),
    effect: (play, seat, { to }) => play.emit({ type: 'showOpened', occasion: 'fanWar', seats: [seat, to].sort() }),
  },
}

/** Half of what the group charges now, rounded up. */
export function concertFee(view: PublicView, tile: number): Pops {
  return Math.ceil(rentAt(view, tile) / 2)
}

/** What the group counts for in net worth plus half, rounded up. */
export function poachPrice(view: PublicView, tile: number): Pops {
  const worth = worthOf(groupAt(view.board, tile), holdingAt(view, tile))
  return worth + Math.ceil(worth / 2)
}

/** One card a turn, before the first roll. */
export function playRefusal(view: PublicView, turn: Turn, play: CardPlay): RuleRefusal | null {
  if (!playerAt(view.state, turn.seat).hand?.includes(play.card)) return 'cardNotHeld'
  if (turn.cardPlayed) return 'cardAlreadyPlayed'
  if (turn.hasRolled) return 'tooLateForCard'
  return CARD_RULES[play.card].refusal(view, turn.seat, aimOf(play))
}

export function playBackstageCard(play: Play, played: CardPlay, drawer: Drawer): void {
  const { seat } = currentTurn(play.state)
  const { takes, effect } = CARD_RULES[played.card]
  const aim = aimOf(played)
  const taken = Object.fromEntries(takes.map((field) => [field, aim[field]]))
  play.emit({ type: 'backstagePlayed', seat, card: played.card, ...taken })
  effect(play, seat, aim, drawer)
}

/** Every way to aim a card, whether the rules allow it or not. */
export function playsOf({ state }: PublicView, card: BackstageCard): CommandOf<'play'>[] {
  const choices = { steps: CHOREO_STEPS, tile: Object.keys(state.groups).map(Number), to: remainingSeats(state) }
  let plays: CommandOf<'play'>[] = [{ type: 'play', card }]
  for (const field of CARD_RULES[card].takes) {
    plays = plays.flatMap((play) => choices[field].map((choice) => ({ ...play, [field]: choice })))
  }
  return plays
}

/** A field that was left out is -1, which names no tile, seat or distance. */
function aimOf({ steps = -1, tile = -1, to = -1 }: CardPlay): Aim {
  return { steps, tile, to }
}

function rivalRefusal({ state }: PublicView, seat: Seat, rival: Seat): RuleRefusal | null {
  if (rival === seat || state.players[rival]?.bankrupt !== false) return 'noSuchRival'
  return playerAt(state, rival).guarded ? 'guarded' : null
}

function poachRefusal(view: PublicView, seat: Seat, tile: number): RuleRefusal | null {
  const { board, state } = view
  const holding = state.groups[tile]
  if (!holding || holding.owner === seat) return 'notARivalsGroup'
  if (!mayOwn(view, seat)) return 'firstLap'
  const owner = playerAt(state, holding.owner)
  const set = setOf(board, tile)
  if (owner.guarded) return 'guarded'
  if (holding.mortgaged) return 'mortgaged'
  if (owner.bias === tile) return 'theirBias'
  if (set.length > 0 && set.every((each) => state.groups[each]?.owner === holding.owner)) return 'theirSet'
  return playerAt(state, seat).pops < poachPrice(view, tile) ? 'tooFewPops' : null
}
