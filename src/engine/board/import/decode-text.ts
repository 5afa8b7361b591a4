// The two libraries are large: import this file only from what is loaded on use.
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { OLDER_ENCODINGS, type OlderEncoding, UNICODE_ENCODINGS } from './encodings'

const includeEncodings = [...UNICODE_ENCODINGS, ...OLDER_ENCODINGS]

export interface DecodedText {
  text: string
  /** What the file was read as, if it is not Unicode. A guess can be wrong, so the reader is to be told. */
  encoding: OlderEncoding | undefined
}

/** Null for what is no text at all. */
export function decodeText(bytes: Uint8Array, chosen?: OlderEncoding): DecodedText | null {
  const encoding = chosen ?? chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding
  if (encoding === null) return null
  return { text: iconv.decode(bytes, encoding), encoding: OLDER_ENCODINGS.find((older) => older === encoding) }
}
