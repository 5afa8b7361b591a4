import type { GameEvent } from '../events'
import { MAX_PLAYERS, type Seat } from '../state'
import { type Award, type AwardKind, awardsOf } from './awards'
import type { PlayedGame } from './played-game'

/** For a player who won no contest. Each says what that player did, and claims no record. */
const MENTIONS = {
  groupsSigned: (event) => Number(['groupBought', 'auctionWon', 'biasPicked', 'groupPoached'].includes(event.type)),
  lapsRun: (event) => Number(event.type === 'startPassed'),
  rentGiven: (event) => (event.type === 'rentPaid' ? event.pops : 0),
  tilesWalked: (event) => (event.type === 'moved' ? Math.abs(event.steps) : 0),
  diceThrown: (event) => Number(event.type === 'diceRolled'),
} satisfies Record<string, (event: GameEvent) => number>

type Mention = keyof typeof MENTIONS

export interface Honour extends Omit<Award, 'kind'> {
  kind: AwardKind | Mention | 'bestGuesser' | 'frontRow'
}

/** The awards that are handed out: one for every player, and more to fill the shelf. `guessed` is the best guessers'. */
export function honoursOf(game: PlayedGame, guessed?: Pick<Award, 'seats' | 'amount'>): Honour[] {
  const won = withoutEcho(awardsOf(game))
  const chosen: Honour[] = guessed ? [{ kind: 'bestGuesser', ...guessed }] : []
  const hasNone = (seat: Seat) => !chosen.some(({ seats }) => seats.includes(seat))

  for (const award of won) if (award.seats.some(hasNone)) chosen.push(award)
  for (const seat of game.players.keys()) if (hasNone(seat)) chosen.push(mentionOf(game, seat, chosen))
  const extras = won.filter((award) => !chosen.includes(award)).slice(0, Math.max(0, MAX_PLAYERS - chosen.length))
  return [...chosen, ...extras]
}

/** When the best group is also the best bias, the two awards would say the same words. */
function withoutEcho(awards: Award[]): Award[] {
  const bias = awards.find(({ kind }) => kind === 'bestBias')
  return awards.filter(
    ({ kind, tile, amount }) => kind !== 'bestGroup' || tile !== bias?.tile || amount !== bias?.amount,
  )
}

/** One that nobody else has got, if there is one. */
function mentionOf({ moves }: PlayedGame, seat: Seat, given: readonly Honour[]): Honour {
  const own = moves.flat().filter((event) => 'seat' in event && event.seat === seat)
  const earned = (Object.keys(MENTIONS) as Mention[])
    .map((kind) => ({ kind, seats: [seat], amount: own.reduce((sum, event) => sum + MENTIONS[kind](event), 0) }))
    .filter(({ amount }) => amount > 0)
  const fresh = earned.find(({ kind }) => !given.some((other) => other.kind === kind))
  return fresh ?? earned[0] ?? { kind: 'frontRow', seats: [seat], amount: 0 }
}
