import { type Amendment, amendmentSchema } from '../../../engine/league/roster'
import { type Summary, summarySchema } from '../../../engine/league/summary'
import type { EntryFormat } from './entry-folder'

export const SUMMARY_FORMAT: EntryFormat<Summary> = {
  name: 'k-popoly-result',
  migrations: [
    (first) => ({
      ...first,
      order: first.at,
      ending: null,
      bestGuessers: [],
      players: (first.players as object[]).map((result) => ({ ...result, player: null, turned: false })),
    }),
    (second) => ({
      ...second,
      stage: null,
      players: (second.players as object[]).map((result) => ({ ...result, stars: [], extraCards: [] })),
    }),
  ],
  schema: summarySchema,
}

export const AMENDMENT_FORMAT: EntryFormat<Amendment> = {
  name: 'k-popoly-amendment',
  migrations: [(first) => ({ ...first, order: first.at, games: [] })],
  schema: amendmentSchema,
}
