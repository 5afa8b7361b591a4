import { albumPull } from './album-pull/album-pull'
import { comebackDate } from './comeback-date/comeback-date'
import { dancePractice } from './dance-practice/dance-practice'
import type { Show } from './show'

export const SHOWS: readonly Show[] = [dancePractice, comebackDate, albumPull]

export function showNamed(name: string | undefined): Show | undefined {
  return SHOWS.find((show) => show.name === name)
}
