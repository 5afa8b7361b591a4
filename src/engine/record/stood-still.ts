import { groupsOf } from '../board/groups'
import type { GameEvent, Move } from '../events'
import type { PublicView } from '../state'

const QUIET_ROUNDS = 5
const PROGRESS: GameEvent['type'][] = ['biasPicked', 'groupBought', 'auctionWon', 'levelBuilt', 'levelGiven']

/** No limit will end this game, every group is owned, and for five whole rounds nothing was bought or built. */
export function hasStoodStill({ board, rules, state }: PublicView, moves: readonly Move[]): boolean {
  if (rules.roundLimit || rules.timeLimit || groupsOf(board).some(({ tile }) => !state.groups[tile])) return false
  const latest = moves.findLastIndex((move) => move.some(({ type }) => PROGRESS.includes(type)))
  const turnThen = moves.findLast((move, index) => index < latest && move.some(({ type }) => type === 'turnStarted'))
  const roundThen = turnThen?.findLast((event) => event.type === 'turnStarted')?.round ?? 1
  return state.round - roundThen > QUIET_ROUNDS
}
