import { type Board, tileAt } from '../board/board'
import { CORNERS, TILE_COUNT, tileAfter } from '../board/layout'
import type { HouseRules } from '../house-rules'
import { JAIL_ATTEMPTS } from '../rules/jail'
import type { Player } from '../state'

/** Where a turn starts: a tile, or beyond the tiles a stay in jail with so many misses. */
export type Place = number

const IN_JAIL: Place = TILE_COUNT
export const PLACE_COUNT = TILE_COUNT + JAIL_ATTEMPTS

export function placeOf({ jailed, jailMisses, position }: Player): Place {
  return jailed ? IN_JAIL + jailMisses : position
}

/** One way that a roll can go, with its card played. */
export interface Step {
  odds: number
  to: Place
  passesStart: boolean
  doubles: boolean
}

const FACES = [1, 2, 3, 4, 5, 6]
const THROWS = FACES.flatMap((first) => FACES.map((second) => ({ sum: first + second, doubles: first === second })))

/** Every way that the next roll can go. Attempts in jail that fall in one turn count as one roll. */
export function stepsFrom(board: Board, jail: HouseRules['jail'], place: Place): Step[] {
  if (place < IN_JAIL) return THROWS.flatMap(({ sum, doubles }) => walk(board, place, sum, 1 / THROWS.length, doubles))
  const attemptsLeft = PLACE_COUNT - place
  const attempts = jail === 'threeInOneTurn' ? attemptsLeft : 1
  const allMiss = (5 / 6) ** attempts
  return THROWS.flatMap(({ sum, doubles }) => {
    const odds = doubles ? (1 - allMiss) / FACES.length : allMiss / (THROWS.length - FACES.length)
    if (doubles || attempts === attemptsLeft) return walk(board, CORNERS.jail, sum, odds, false)
    return [{ odds, to: place + 1, passesStart: false, doubles: false }]
  })
}

function walk(board: Board, from: number, sum: number, odds: number, doubles: boolean): Step[] {
  const arrive = (steps: number, share: number): Step => {
    const tile = tileAfter(from, steps)
    const passesStart = from + Math.max(sum, steps) >= TILE_COUNT
    const jailed = tile === CORNERS.goToJail
    return { odds: share, to: jailed ? IN_JAIL : tile, passesStart, doubles: doubles && !jailed }
  }
  const tile = tileAfter(from, sum)
  const { kind } = tileAt(board, tile)
  if (kind !== 'chance' && kind !== 'luck') return [arrive(sum, odds)]
  const share = odds / board[kind].length
  return board[kind].map(({ effect }) => {
    if (effect.kind === 'move') return arrive(sum + effect.steps, share)
    if (effect.kind === 'advanceTo') return arrive(sum + (tileAfter(effect.tile, -tile) || TILE_COUNT), share)
    const stay = arrive(sum, share)
    return effect.kind === 'goToJail' ? { ...stay, to: IN_JAIL, doubles: false } : stay
  })
}

/** What a third doubles in a row makes of a step. */
export function straightToJail(step: Step): Step {
  return { odds: step.odds, to: IN_JAIL, passesStart: false, doubles: false }
}
