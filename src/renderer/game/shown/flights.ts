import { CORNERS, tileAfter } from '../../../engine/board/layout'
import type { GameEvent } from '../../../engine/events'
import type { Journey } from '../board/TokenLayer.vue'
import type { Beat } from './animation-queue'

/** Pops on their way between two elements, each named by its `data-anchor`. */
export interface Flight {
  from: string
  to: string
  pops: number
}

export function flightOf(event: GameEvent): Flight | null {
  if (!('pops' in event) || event.pops === 0) return null
  const { pops } = event
  const [purse, token] = [`purse-${event.seat}`, `token-${event.seat}`]
  switch (event.type) {
    case 'rentPaid':
      return { from: token, to: `purse-${event.owner}`, pops }
    case 'concertPaid':
    case 'fanWarPaid':
      return { from: purse, to: `purse-${event.to}`, pops }
    case 'groupPoached':
      return { from: purse, to: `purse-${event.from}`, pops }
    case 'groupBought':
    case 'levelBuilt':
    case 'biasPicked':
    case 'auctionWon':
    case 'groupRedeemed':
      return { from: purse, to: `tile-${event.tile}`, pops }
    case 'levelSold':
    case 'groupMortgaged':
      return { from: `tile-${event.tile}`, to: purse, pops }
    case 'soldUp':
    case 'prizePaid':
      return { from: 'bank', to: purse, pops }
    case 'startPassed':
    case 'comebackPaid':
      return { from: `tile-${CORNERS.start}`, to: purse, pops }
    case 'cardGained':
      return { from: 'card', to: purse, pops }
    case 'cardPaid':
      return { from: token, to: event.to, pops }
    case 'potTaken':
      return { from: 'pot', to: purse, pops }
    case 'jailLeft':
    case 'wentBankrupt':
      return { from: token, to: 'bank', pops }
  }
}

export function journeyOf({ event, ms }: Beat): Journey | null {
  if (event.type === 'jailed') return { seat: event.seat, path: [CORNERS.jail], ms }
  if (event.type !== 'moved') return null
  const path = Array.from({ length: Math.abs(event.steps) }, (_, hop) =>
    tileAfter(event.from, (hop + 1) * Math.sign(event.steps)),
  )
  return { seat: event.seat, path, ms }
}
