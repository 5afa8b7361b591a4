/** Controls, direction marks, soft hyphens and zero-width spaces. The joiner that emoji need is not among them. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060]/gu
/** Byte order marks and a terminal's colour codes. */
// eslint-disable-next-line no-control-regex
const COPIED_ALONG = /\ufeff|\x1b\[[\d;]*m/g

/** Text as it was meant: without stray spaces and unseen characters, and with å as one letter. */
export function tidyText(typed: string): string {
  return typed
    .replace(COPIED_ALONG, '')
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC')
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && tidyText(value) === '')
}

/** A value as a message quotes it. */
export function quoted(value: unknown): string {
  return typeof value === 'string' ? tidyText(value) : (JSON.stringify(value) ?? '')
}
