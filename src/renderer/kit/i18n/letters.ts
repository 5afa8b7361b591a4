const segmenter = typeof Intl.Segmenter === 'function' ? new Intl.Segmenter() : null

/** A text's letters as a reader counts them, so that a cut leaves no half of an emoji and no loose accent. */
export function lettersOf(text: string): string[] {
  if (!segmenter) return text.match(/\P{M}\p{M}*/gu) ?? []
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}
