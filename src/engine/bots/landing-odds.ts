import type { Board } from '../board/board'
import { TILE_COUNT } from '../board/layout'
import type { PublicView } from '../state'
import { type Place, PLACE_COUNT, type Step, stepsFrom, straightToJail } from './roll-odds'

/** A landing on a tile in some turn to come. */
export interface Visit {
  odds: number
  /** Whether Start paid in that same turn, so that the pops cannot have been spent yet. */
  justPaid: boolean
  /** How often Start paid in the turns before, on average. */
  earlierLaps: number
}

/** The visits of one turn, by tile. */
export type TurnOdds = Visit[][]

interface LandingOdds {
  /** For each place, the next few turns. */
  ahead: TurnOdds[][]
  /** A turn so far off that it no longer matters where the player stands. */
  steady: TurnOdds
  /** Landings a turn on each tile, in the long run. */
  perTurn: number[]
  lapsPerTurn: number
}

const TURNS_AHEAD = 4
const TURNS_TO_SETTLE = 60
const ROLLS_IN_A_TURN = 3

const byBoard = new WeakMap<Board, { jail: string; odds: LandingOdds }>()
let latest: { key: string; odds: LandingOdds } | undefined

/** Worked out from the board's own cards and the jail rule, once for a run of games on the same board. */
export function landingOdds({ board, rules: { jail } }: PublicView): LandingOdds {
  const known = byBoard.get(board)
  if (known?.jail === jail) return known.odds
  const effects = [...board.chance, ...board.luck].map(({ effect }) => effect)
  const key = JSON.stringify([jail, board.tiles.map(({ kind }) => kind), effects])
  if (latest?.key !== key) latest = { key, odds: workOut(places((place) => stepsFrom(board, jail, place))) }
  byBoard.set(board, { jail, odds: latest.odds })
  return latest.odds
}

const places = <Value>(valueAt: (place: Place) => Value) => Array.from({ length: PLACE_COUNT }, (_, at) => valueAt(at))

/** Odds by place, and PLACE_COUNT further on for the same place with Start passed in this turn. */
type Spread = Float64Array
const emptySpread = (): Spread => new Float64Array(2 * PLACE_COUNT)
const at = (spread: Spread, slot: number) => spread[slot] ?? 0

function wholeTurn(steps: Step[][], start: Place): { landings: Spread; ends: Spread } {
  const [landings, ends] = [emptySpread(), emptySpread()]
  let rolling = emptySpread().fill(1, start, start + 1)
  for (let roll = 1; roll <= ROLLS_IN_A_TURN; roll++) {
    const again = emptySpread()
    rolling.forEach((reached, from) => {
      if (reached === 0) return
      for (const rolled of steps[from % PLACE_COUNT] ?? []) {
        const step = rolled.doubles && roll === ROLLS_IN_A_TURN ? straightToJail(rolled) : rolled
        const slot = step.to + (step.passesStart || from >= PLACE_COUNT ? PLACE_COUNT : 0)
        for (const spread of [landings, step.doubles ? again : ends])
          spread[slot] = at(spread, slot) + reached * step.odds
      }
    })
    rolling = again
  }
  return { landings, ends }
}

function workOut(steps: Step[][]): LandingOdds {
  const turns = places((place) => wholeTurn(steps, place))
  const mix = (weights: number[], part: 'landings' | 'ends') => {
    const sum = emptySpread()
    turns.forEach((turn, place) => {
      const weight = weights[place]
      if (weight)
        for (let slot = 0; slot < sum.length; slot++) sum[slot] = at(sum, slot) + weight * at(turn[part], slot)
    })
    return sum
  }
  const follow = (start: Place, count: number): TurnOdds[] => {
    let standing = places((place): number => (place === start ? 1 : 0))
    let laps = places(() => 0)
    return Array.from({ length: count }, () => {
      const visits = visitsOf(mix(standing, 'landings'), mix(laps, 'landings'))
      const [ends, lapsAtEnds] = [mix(standing, 'ends'), mix(laps, 'ends')]
      standing = places((place) => either(ends, place))
      laps = places((place) => either(lapsAtEnds, place) + at(ends, place + PLACE_COUNT))
      return visits
    })
  }
  const steady = follow(0, TURNS_TO_SETTLE).at(-1) ?? []
  const perTurn = steady.map((visits) => visits.reduce((sum, { odds }) => sum + odds, 0))
  const lapsPerTurn = (steady.flat()[0]?.earlierLaps ?? 0) / TURNS_TO_SETTLE
  return { ahead: places((place) => follow(place, TURNS_AHEAD)), steady, perTurn, lapsPerTurn }
}

const either = (spread: Spread, place: Place) => at(spread, place) + at(spread, place + PLACE_COUNT)

function visitsOf(landings: Spread, laps: Spread): TurnOdds {
  const byTile: TurnOdds = Array.from({ length: TILE_COUNT }, () => [])
  landings.forEach((odds, slot) => {
    if (odds > 1e-4)
      byTile[slot % PLACE_COUNT]?.push({ odds, justPaid: slot >= PLACE_COUNT, earlierLaps: at(laps, slot) / odds })
  })
  return byTile
}
