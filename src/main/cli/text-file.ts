import { decodeText } from '../../engine/board/import/decode-text'
import { readInputFile } from './read-input'
import { UsageError } from './usage-error'

/** For JSON that Notepad or PowerShell may have saved in another encoding. */
export function readTextFile(path: string, maxBytes: number): string {
  const decoded = decodeText(readInputFile(path, maxBytes))
  if (!decoded) throw new UsageError(`${path} is not JSON: it cannot be read as text.`)
  if (decoded.encoding) console.error(`k-popoly: warning: ${path} is not Unicode, and was read as ${decoded.encoding}.`)
  return decoded.text
}
