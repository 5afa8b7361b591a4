import { type Amendment, amendmentSchema } from '../../../engine/league/roster'
import { type Summary, summarySchema } from '../../../engine/league/summary'
import type { EntryFormat } from './entry-folder'

const ADDED_TO_A_SEAT = { player: null, turned: false, stars: [], extraCards: [] }

export const SUMMARY_FORMAT: EntryFormat<Summary> = {
  name: 'k-popoly-result',
  migrations: [
    (first) => ({
      ...first,
      order: first.at,
      ending: null,
      bestGuessers: [],
      stage: null,
      players: (first.players as object[]).map((result) => ({ ...result, ...ADDED_TO_A_SEAT })),
    }),
  ],
  schema: summarySchema,
}

export const AMENDMENT_FORMAT: EntryFormat<Amendment> = {
  name: 'k-popoly-amendment',
  migrations: [(first) => ({ ...first, order: first.at, games: [] })],
  schema: amendmentSchema,
}
