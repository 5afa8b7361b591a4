import { BOARD_LIMITS, BOARD_VERSION, boardSchema, slugSchema } from '../board'
import { checkCards } from './check-cards'
import { checkTiles } from './check-tiles'
import { FieldReader, fieldsOf } from './field-reader'
import type { Verdict } from './problem'
import { readNumber } from './typed-number'
import { quoted } from './typed-text'
import { warningsFor } from './warnings'

const FALLBACK_ID = 'my-board'

/**
 * Makes a board of what a person wrote, in a file or in the editor, or says all that is wrong with it.
 * What it accepts has passed `boardSchema`, the gate that hosts and guests use.
 */
export function checkBoard(given: unknown): Verdict {
  const fields = fieldsOf(given)
  const version = readNumber(fields.version ?? BOARD_VERSION)
  if (version !== BOARD_VERSION) {
    const cause = version !== null && version > BOARD_VERSION ? 'tooNew' : 'badVersion'
    return { ok: false, problems: [{ cause, path: ['version'], values: { value: quoted(fields.version) } }] }
  }
  if (!Array.isArray(fields.tiles)) return { ok: false, problems: [{ cause: 'notABoard' }] }

  const reader = new FieldReader()
  const read = {
    id: slugSchema.safeParse(fields.id).data ?? FALLBACK_ID,
    version,
    name: reader.text(fields.name, ['name'], BOARD_LIMITS.name),
    tiles: checkTiles(reader, fields.tiles),
    chance: checkCards(reader, fields.chance, 'chance'),
    luck: checkCards(reader, fields.luck, 'luck'),
  }
  if (reader.problems.length > 0) return { ok: false, problems: reader.problems }
  const board = boardSchema.parse(read)
  return { ok: true, board, warnings: warningsFor(board) }
}
