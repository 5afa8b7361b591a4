import * as z from 'zod'
import { houseRulesSchema } from '../house-rules'
import { hasTooManyContainers } from '../json-bulk'
import { firstBrokenMove } from './played-game'
import { type GameRecord, RECORD_FORMAT, RECORD_VERSION, recordSchema } from './record'

export const MAX_RECORD_MEGABYTES = 32
export const MAX_RECORD_BYTES = MAX_RECORD_MEGABYTES * 1024 * 1024

export type RecordProblem =
  | { cause: 'tooLarge' | 'tooManyParts' | 'empty' | 'notARecord' | 'cutShort' | 'unfinished' }
  | { cause: 'tooNew'; version: number; rule?: string }
  | { cause: 'badField'; field: string }
  | { cause: 'badMove'; move: number }

export type RecordReading = { ok: true; record: GameRecord } | { ok: false; problem: RecordProblem }

const LONGEST_RULE_SHOWN = 64

const labelSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.unknown().optional(),
  rules: z.unknown().optional(),
})

/** Reads a finished game whose every move can be applied. Whether it was fair is for the proof to say. */
export function readRecord(text: string): RecordReading {
  if (text.length > MAX_RECORD_BYTES) return failed({ cause: 'tooLarge' })
  if (text.trim() === '') return failed({ cause: 'empty' })
  if (hasTooManyContainers(text, MAX_RECORD_BYTES)) return failed({ cause: 'tooManyParts' })

  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return failed({ cause: text.includes(`"${RECORD_FORMAT}"`) ? 'cutShort' : 'notARecord' })
  }
  const label = labelSchema.safeParse(json)
  if (!label.success) return failed({ cause: 'notARecord' })
  const { version, rules } = label.data
  if (typeof version === 'number' && version > RECORD_VERSION) return failed({ cause: 'tooNew', version })
  const rule = unknownRuleIn(rules)
  if (version === RECORD_VERSION && rule !== undefined) return failed({ cause: 'tooNew', version, rule })

  const { data: record, error } = recordSchema.safeParse(json)
  if (!record) return failed(problemAt(error.issues[0]?.path ?? []))

  const broken = firstBrokenMove(record)
  if (broken !== null) return failed({ cause: 'badMove', move: broken })
  if (record.moves.at(-1)?.at(-1)?.type !== 'gameEnded') return failed({ cause: 'unfinished' })
  return { ok: true, record }
}

function problemAt(path: PropertyKey[]): RecordProblem {
  const [field, move] = path
  if (field === 'moves' && typeof move === 'number') return { cause: 'badMove', move }
  return { cause: 'badField', field: path.join('.') }
}

/** A new behaviour is always a new rule, so a later release can add one without a new version. */
function unknownRuleIn(rules: unknown): string | undefined {
  const issue = houseRulesSchema.safeParse(rules).error?.issues.find((issue) => issue.code === 'unrecognized_keys')
  return issue?.keys[0]?.slice(0, LONGEST_RULE_SHOWN)
}

function failed(problem: RecordProblem): RecordReading {
  return { ok: false, problem }
}
