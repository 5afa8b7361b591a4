import { albumPull } from './album-pull/album-pull'
import { comebackDate } from './comeback-date/comeback-date'
import { dancePractice } from './dance-practice/dance-practice'
import { fanchant } from './fanchant/fanchant'
import type { Show } from './show'
import { ticketing } from './ticketing/ticketing'

export const SHOWS: readonly Show[] = [fanchant, dancePractice, ticketing, comebackDate, albumPull]

export function showNamed(name: string | undefined): Show | undefined {
  return SHOWS.find((show) => show.name === name)
}
