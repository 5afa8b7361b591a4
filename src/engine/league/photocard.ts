import type { Board } from '../board/board'
import { groupsOf } from '../board/groups'
import type { GameEvent } from '../events'
import { playerAt, type Pops, type Seat, type State } from '../state'
import type { Photocard } from './summary'

/** All that one group and one player have had to do with each other. */
interface Bond {
  owned: boolean
  rent: Pops
  /** The highest that it reached while it was theirs. */
  level: number
  visits: number
}

const CHANGES_HOLDINGS: readonly GameEvent['type'][] = [
  'groupBought',
  'biasPicked',
  'auctionWon',
  'tradeAccepted',
  'levelBuilt',
  'levelGiven',
  'groupPoached',
]

/** What each group has done for each player in one game. */
export class Bonds {
  private readonly bySeat: Bond[][] = []

  note(event: GameEvent, after: State): void {
    if (event.type === 'rentPaid') this.between(event.owner, event.tile).rent += event.pops
    if (event.type === 'moved') this.between(event.seat, event.to).visits += 1
    if (!CHANGES_HOLDINGS.includes(event.type)) return
    for (const [tile, { owner, level }] of Object.entries(after.groups)) {
      const bond = this.between(owner, Number(tile))
      Object.assign(bond, { owned: true, level: Math.max(bond.level, level) })
    }
  }

  /**
   * The group that earned the player most rent, also if it was later lost. Someone who never owned any gets the one
   * that they landed on most. `draw` is any whole number, and picks among equals.
   */
  photocardFor(seat: Seat, { board, state }: { board: Board; state: State }, draw: number): Photocard {
    const candidates = groupsOf(board).map(({ tile, group: { name, colour } }, place, groups) => ({
      ...this.between(seat, tile),
      name,
      colour,
      bias: playerAt(state, seat).bias === tile,
      lot: (place + draw + seat * 7) % groups.length,
    }))
    const { name, colour, level, bias, owned, rent, visits } = candidates.reduce((best, next) =>
      compare(next, best) > 0 ? next : best,
    )
    return { name, colour, level, bias, owned, rent, visits }
  }

  private between(seat: Seat, tile: number): Bond {
    const bonds = (this.bySeat[seat] ??= [])
    return (bonds[tile] ??= { owned: false, rent: 0, level: 0, visits: 0 })
  }
}

function compare(a: Bond & { bias: boolean; lot: number }, b: typeof a): number {
  return (
    Number(a.owned) - Number(b.owned) ||
    a.rent - b.rent ||
    a.level - b.level ||
    Number(a.bias) - Number(b.bias) ||
    a.visits - b.visits ||
    a.lot - b.lot
  )
}
