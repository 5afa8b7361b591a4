// A game that is counted can end again: from an older copy of its save, or because the power went as it ended.
import type { Summary } from '../../../engine/league/summary'
import type { Journal } from '../storage/journal'

/** More than a power cut takes, since a save is synced within a second. */
const AT_RISK_MS = 5000
const MOVES_AT_RISK = 10

export function endingOf({ file, saved: { moves } }: Journal): NonNullable<Summary['ending']> {
  const endMs = moves.at(-1)?.playedMs ?? 0
  const atRisk = moves.slice(-MOVES_AT_RISK).filter(({ playedMs }) => endMs - playedMs < AT_RISK_MS)
  return { file, safeMoves: moves.length - atRisk.length }
}

/** Only the same file, with no more missing than a power cut takes, replaces the ending that was counted. */
export function redoesEnding({ ending }: Summary, { file, movesAtOpening }: Journal): boolean {
  return ending?.file === file && movesAtOpening >= ending.safeMoves
}
