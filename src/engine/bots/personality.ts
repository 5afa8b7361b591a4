import type { EventOf, GameEvent } from '../events'
import { MAX_LEVEL, type Seat } from '../state'
import type { BotLevel } from './levels'
import type { Random } from './random'

/** Invented stage names that read the same in every language. */
export const BOT_NAMES: Record<BotLevel, readonly string[]> = {
  easy: ['Bubbli', 'Mochimo', 'Pompomi', 'Tofuu', 'Wiggli', 'Poppli'],
  normal: ['Lumivo', 'Melodo', 'Tempi', 'Glimmo', 'Neonu', 'Ritmi'],
  hard: ['Vexara', 'Zenyx', 'Kryzo', 'Onyxa', 'Voltiq', 'Xyvra'],
}

type BotReaction = 'heart' | 'laugh' | 'wow' | 'cry' | 'fire' | 'clap'

type Occasion =
  | 'bought'
  | 'fullyBuilt'
  | 'bigRentPaid'
  | 'bigRentTaken'
  | 'dodgedRent'
  | 'potTaken'
  | 'rivalsPot'
  | 'jailed'
  | 'poached'
  | 'wasPoached'
  | 'showWon'
  | 'showLost'
  | 'won'
  | 'lost'

/** For each occasion, the reaction and how often it is shown. */
const CHARACTERS: Record<BotLevel, Partial<Record<Occasion, [BotReaction, number]>>> = {
  // The fan, who feels everything.
  easy: {
    bought: ['heart', 0.25],
    fullyBuilt: ['heart', 0.5],
    bigRentPaid: ['cry', 0.4],
    bigRentTaken: ['wow', 0.3],
    potTaken: ['wow', 0.5],
    rivalsPot: ['wow', 0.15],
    jailed: ['cry', 0.3],
    poached: ['heart', 0.5],
    wasPoached: ['cry', 0.8],
    showWon: ['heart', 0.7],
    showLost: ['cry', 0.3],
    won: ['heart', 1],
    lost: ['cry', 1],
  },
  // The good sport, who applauds others and laughs at itself.
  normal: {
    fullyBuilt: ['heart', 0.2],
    bigRentPaid: ['wow', 0.2],
    bigRentTaken: ['heart', 0.15],
    potTaken: ['laugh', 0.3],
    rivalsPot: ['clap', 0.15],
    jailed: ['laugh', 0.2],
    wasPoached: ['wow', 0.5],
    showWon: ['heart', 0.4],
    showLost: ['clap', 0.4],
    won: ['heart', 1],
    lost: ['clap', 1],
  },
  // The cool rival, who shows only its triumphs.
  hard: {
    fullyBuilt: ['fire', 0.15],
    bigRentTaken: ['fire', 0.2],
    dodgedRent: ['laugh', 0.08],
    poached: ['fire', 0.4],
    showWon: ['fire', 0.4],
    won: ['fire', 1],
    lost: ['clap', 1],
  },
}

const OWN_NEWS: Partial<Record<GameEvent['type'], Occasion>> = {
  groupBought: 'bought',
  biasPicked: 'bought',
  auctionWon: 'bought',
  groupPoached: 'poached',
  jailed: 'jailed',
  wentBankrupt: 'lost',
}

/** A whole Start bonus: enough to notice. */
const BIG_POPS = 200

/** How the bot in `seat` reacts to a move, anyone's. Mostly it does not. */
export function reactionTo(
  level: BotLevel,
  seat: Seat,
  events: readonly GameEvent[],
  random: Random,
): BotReaction | null {
  const [reaction, chance] =
    events
      .flatMap((event) => occasionOf(event, seat) ?? [])
      .map((occasion) => CHARACTERS[level][occasion])
      .findLast(Boolean) ?? []
  return reaction && chance && random() < chance ? reaction : null
}

function occasionOf(event: GameEvent, seat: Seat): Occasion | null {
  const own = 'seat' in event && event.seat === seat
  if (event.type === 'gameEnded') return event.winners.includes(seat) ? 'won' : 'lost'
  if (event.type === 'potTaken' && event.pops >= BIG_POPS) return own ? 'potTaken' : 'rivalsPot'
  if (event.type === 'showJudged') return showOccasion(event, seat)
  if (event.type === 'groupPoached' && event.from === seat) return 'wasPoached'
  if (event.type === 'rentWaived') return own && event.guarded ? 'dodgedRent' : null
  if (event.type === 'rentPaid' || event.type === 'concertPaid') {
    if (event.pops < BIG_POPS) return own && event.due - event.pops >= BIG_POPS ? 'dodgedRent' : null
    if (own) return 'bigRentPaid'
    return (event.type === 'rentPaid' ? event.owner : event.to) === seat ? 'bigRentTaken' : null
  }
  if (!own) return null
  return event.type === 'levelBuilt' && event.level === MAX_LEVEL ? 'fullyBuilt' : (OWN_NEWS[event.type] ?? null)
}

/** Only a first or a last place of its own stirs it. */
function showOccasion({ scores }: EventOf<'showJudged'>, seat: Seat): Occasion | null {
  const own = scores.find((each) => each.seat === seat)
  if (!own) return null
  const rivals = scores.filter((each) => each !== own)
  if (rivals.every(({ score }) => score < own.score)) return 'showWon'
  return rivals.every(({ score }) => score > own.score) ? 'showLost' : null
}
