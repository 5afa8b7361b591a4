const SEED = 328572573

/** A whole number that looks random, and is the same for the same text on every screen. */
export function scramble(text: string): number {
  let hash = SEED
  for (const letter of text) {
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x9e3779b1)
    hash ^= hash >>> 15
  }
  return hash >>> 0
}
