// Games and amendments are gone through by `order`. It is their time, but for where that would give the wrong order:
// a clock can be wrong, and a save that is copied gets a new date.
import type { Amendment } from './roster'

/** For what happens at the time `at`, after all of these. */
export function orderAfter(earlier: readonly { order: number }[], at: number): number {
  return earlier.reduce((latest, { order }) => Math.max(latest, order + 1), at)
}

/** For a game that is known only from its save. Whatever its date, it comes before the amendments that name it. */
export function orderOfFound({ id, at }: { id: string; at: number }, amendments: readonly Amendment[]): number {
  const earlier = amendments.filter((amendment) => amendment.at < at)
  const naming = amendments.filter(({ games }) => games.includes(id))
  return Math.min(orderAfter(earlier, at), ...naming.map(({ order }) => order - 0.5))
}
