import { favouriteTile, rivalOf } from '../../../engine/bots/cast'
import { seededRandom } from '../../../engine/bots/random'
import type { GameEvent, Move } from '../../../engine/events'
import type { Seat } from '../../../engine/state'
import type { GameInfo } from '../../../protocol/host-messages'
import { te } from '../../kit/i18n/i18n'

/** How likely each occasion is to bring out its line, which spreads the lines over a game. */
const ODDS = { favourite: 1, longing: 1, paid: 0.5, earned: 0.5, jailed: 0.5 }

/** Enough to notice. */
const BIG_POPS = 150

const SIGNINGS: GameEvent['type'][] = ['groupBought', 'biasPicked', 'auctionWon', 'groupPoached']

export type Remark = { move: number; seat: Seat; occasion: keyof typeof ODDS }

/**
 * All that the rivals have said in a game, at most one line a round. It follows from the moves, so every screen agrees
 * and nothing is stored. A line is spent even if another took its round, so none comes back when a seat changes hands.
 */
export function remarksIn({ id, board, players }: GameInfo, moves: readonly Move[]): Remark[] {
  const rivals = players.map(rivalOf)
  const favourites = rivals.map((rival) => rival && favouriteTile(rival, board))
  const luck = players.map((_, seat) => seededRandom(`${id}/${seat}`))
  const spent = new Set<string>()
  const byRound = new Map<number, Remark>()
  let round = 1
  for (const [move, events] of moves.entries()) {
    if (events.some(opensEnding)) break
    for (const event of events) {
      if (event.type === 'turnStarted') round = event.round
      for (const [seat, rival] of rivals.entries()) {
        const occasion = rival && occasionOf(event, seat, favourites[seat] as number)
        if (!occasion || (luck[seat]?.() ?? 1) >= ODDS[occasion]) continue
        const line = `rivals.lines.${occasion}.${rival.name}`
        if (!spent.has(line) && !byRound.has(round) && te(line)) byRound.set(round, { move, seat, occasion })
        spent.add(line)
      }
    }
  }
  return [...byRound.values()]
}

/** From here on, a cheer or a sigh would tell who has won. */
const opensEnding = (event: GameEvent): boolean =>
  event.type === 'gameEnded' || (event.type === 'showOpened' && event.occasion === 'final')

function occasionOf(event: GameEvent, seat: Seat, favourite: number): Remark['occasion'] | null {
  const own = 'seat' in event && event.seat === seat
  if (event.type === 'jailed') return own ? 'jailed' : null
  if (event.type === 'rentPaid' && event.pops >= BIG_POPS) return own ? 'paid' : event.owner === seat ? 'earned' : null
  if (event.type === 'tradeAccepted') {
    const received = own ? event.give : event.from === seat ? event.get : null
    return received?.tiles.includes(favourite) ? 'favourite' : null
  }
  if (!SIGNINGS.includes(event.type) || !('tile' in event) || event.tile !== favourite) return null
  return own ? 'favourite' : 'longing'
}
