import { type BackstageCard, type CardPlay, HAND_SIZE } from '../../backstage-cards'
import { groupsOf } from '../../board/groups'
import type { CommandOf } from '../../commands'
import { playRefusal, playsOf } from '../../rules/backstage'
import { currentTurn, playerAt, type PublicView } from '../../state'
import type { Random } from '../random'
import { bestOf } from '../spending'
import type { CardPlayer } from '../style'
import { roundsLeft, sumOf } from '../survey'
import { aimOf } from './aim'
import { CARD_WORTH } from './card-worth'

/** What a card is likely to gain in a later turn, in mean prices. Rents rise, so most are worth a wait. */
const WORTH_LATER: Record<BackstageCard, number> = {
  choreo: 0.9,
  viral: 0.5,
  concert: 1.5,
  poach: 0.6,
  bodyguard: 1,
  fanWar: 0.1,
}

/** With this many turns to spare, a card is worth all of that. */
const AMPLE_TURNS = 3

/** The play that gains the most over keeping its card, or null if none gains. */
export function cardToPlay({ patience, whim }: CardPlayer, view: PublicView, random: Random): CommandOf<'play'> | null {
  const { hand = [] } = playerAt(view.state, currentTurn(view.state).seat)
  if (hand.length === 0) return null
  const groups = groupsOf(view.board)
  const waiting = (patience * leisure(view, hand.length) * sumOf(groups, ({ group }) => group.price)) / groups.length
  const options = hand
    .flatMap((card) => ratedPlays(view, card))
    // The whim also settles ties, so that no seat is the first to be hit.
    .map(({ play, worth }) => ({ play, gain: worth * (1 - whim * random()) - waiting * WORTH_LATER[play.card] }))
  const best = bestOf(options, ({ gain }) => gain)
  return best && best.gain > 0 ? best.play : null
}

/** Every legal play of a card, with what it gains now. */
export function ratedPlays(view: PublicView, card: BackstageCard): { play: CommandOf<'play'>; worth: number }[] {
  const plays = playsOf(view, card).filter((play) => !playRefusal(view, currentTurn(view.state), play))
  if (plays.length === 0) return []
  const worthOf = CARD_WORTH[card](aimOf(view))
  return plays.map((play) => ({ play, worth: worthOf(play as Required<CardPlay>) }))
}

/** From 0, when keeping every card would lose one to the end of the game or to a full hand, to 1. */
function leisure(view: PublicView, held: number): number {
  const { round } = view.state
  if (held === HAND_SIZE && round % 2 === 1) return 0
  const turns = Math.min(roundsLeft(view), 2 * (HAND_SIZE + AMPLE_TURNS))
  const draws = Math.floor((turns + (round % 2)) / 2)
  return Math.min(1, Math.max(0, turns - draws - held + 1) / AMPLE_TURNS)
}
