const LONGEST_NAME = 20

/** Such as `k-popoly-2026-05-01-2130-Søren.json`. Of the winner's name only letters and digits are kept. */
export function recordFileName(winner: string, when: Date, ending = 'json'): string {
  const two = (part: number) => String(part).padStart(2, '0')
  const day = `${when.getFullYear()}-${two(when.getMonth() + 1)}-${two(when.getDate())}`
  const words = winner.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? []
  const name = Array.from(words.join('-')).slice(0, LONGEST_NAME).join('').replace(/-$/, '')
  return `${['k-popoly', day, two(when.getHours()) + two(when.getMinutes()), name].filter(Boolean).join('-')}.${ending}`
}
