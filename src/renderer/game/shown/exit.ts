import type { EventOf, Move } from '../../../engine/events'
import type { Seat } from '../../../engine/state'

export interface Exit {
  seat: Seat
  /** The first one out comes last. */
  place: number
  round: number
  /** The rent that could not be paid, or null for a player who gave up. */
  rent: EventOf<'rentPaid'> | null
  /** Selling and mortgaging everything went into what was paid. */
  soldUp: boolean
  /** It was the host who gave up for them. */
  takenOut?: true
}

/** How each player who is out went out, the first one first. */
export function exitsOf(moves: readonly Move[], playerCount: number): Exit[] {
  const exits: Exit[] = []
  let round = 1
  for (const move of moves) {
    for (const event of move) {
      if (event.type === 'turnStarted') round = event.round
      if (event.type !== 'wentBankrupt') continue
      const rent = event.reason === 'knockout' ? move.findLast((each) => each.type === 'rentPaid') : null
      const soldUp = move.some(({ type }) => type === 'soldUp')
      const { seat, takenOut } = event
      exits.push({ seat, place: playerCount - exits.length, round, rent: rent ?? null, soldUp, takenOut })
    }
  }
  return exits
}
