import { Unreadable } from '../check/problem'

const SAMPLE_BYTES = 4096
/** More than a stray control code: a picture, a PDF, or an old or locked workbook. */
// eslint-disable-next-line no-control-regex
const BINARY = /^(?:[^\x00-\x08]*[\x00-\x08]){3}|^%PDF-|^\{\\rtf/

/** Reads UTF-8 and UTF-16, with or without a byte order mark, and Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeUtf16(bytes) ?? decodeEightBit(bytes)
  // An old editor may end a file with Ctrl-Z or with zeros.
  let end = text.length
  while (end > 0 && '\0\x1a'.includes(text.charAt(end - 1))) end--
  const content = text.slice(0, end)
  if (BINARY.test(content)) throw new Unreadable({ cause: 'unknownFormat' })
  return content
}

/** For JSON that Notepad or PowerShell may have saved in another encoding. Null for what is no text at all. */
export function textOrNull(bytes: Uint8Array): string | null {
  try {
    return decodeText(bytes)
  } catch (error) {
    if (error instanceof Unreadable) return null
    throw error
  }
}

function decodeUtf16(bytes: Uint8Array): string | null {
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  // Without a mark, the zero halves of digits and separators tell the byte order.
  const zerosAt = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length
  const lean = (zerosAt(1) - zerosAt(0)) / sample.length
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0)
  if (mark === 0xfffe || lean > 0.1) return new TextDecoder('utf-16le').decode(bytes)
  if (mark === 0xfeff || lean < -0.1) return new TextDecoder('utf-16be').decode(bytes)
  return null
}

function decodeEightBit(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const partly = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
    if (/^\ufeff|[æøåÆØÅé\uac00-\ud7a3]/.test(partly) && !BINARY.test(partly)) {
      const row = partly.slice(0, partly.indexOf('\ufffd')).split(/\r\n?|\n/).length
      throw new Unreadable({ cause: 'mixedEncoding', row })
    }
    // Unless it streams, Node 20 and 22 take a short cut through Latin-1 and lose ’ and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}
