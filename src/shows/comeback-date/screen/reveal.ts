import { WEEKS } from '../comeback-date'

/** The weeks are turned from the cheapest to the dearest, this far apart. */
export const WEEK_MS = 480
export const ALL_WEEKS_MS = (WEEKS.length + 0.5) * WEEK_MS
