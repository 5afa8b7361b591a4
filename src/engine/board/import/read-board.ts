import type { Board } from '../board'
import { Unreadable, type Verdict } from '../check/problem'
import { standardBoard } from '../standard-board'
import { decodeText } from './decode-text'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits'
import { readDelimited } from './read-delimited'
import { looksLikeJson, readJson } from './read-json'

const ZIP_MARK = [0x50, 0x4b, 0x03, 0x04]
/** What a chat puts around copied text: code fences, and the rule under a table's header. */
const WRAPPING = /^```\w* *$|^\|[-:| ]+$/gm

/** JSON is a whole board. A table gives only the groups. */
export type Reading = Verdict & { holds?: 'board' | 'groups' }

/** Reads a file's bytes or pasted text. The content decides the format, whatever the file is called. */
export async function readBoard(input: Uint8Array | string, base: Board = standardBoard()): Promise<Reading> {
  try {
    if (input.length > MAX_FILE_BYTES) throw new Unreadable(FILE_TOO_LARGE)
    if (typeof input === 'string') return readText(input, base)
    if (ZIP_MARK.some((byte, at) => input[at] !== byte)) return readText(decodeText(input), base)
    const { readWorkbook } = await import('./read-workbook')
    return { ...(await readWorkbook(input, base)), holds: 'groups' }
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problems: [error.problem] }
    throw error
  }
}

function readText(given: string, base: Board): Reading {
  const text = given
    .replace(/\ufeff/g, '')
    .replace(/\r+\n?/g, (ending) => (ending.endsWith('\n') ? '\n' : '\n'.repeat(ending.length)))
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(WRAPPING, '')
  if (text.trim() === '') throw new Unreadable({ cause: 'empty' })
  return looksLikeJson(text) ? { ...readJson(text), holds: 'board' } : { ...readDelimited(text, base), holds: 'groups' }
}
