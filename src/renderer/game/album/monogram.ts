/** What stands for a group on its card's record: a short name whole, or else the first letters of its words. */
export function monogram(name: string): string {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{N}’'_]*/gu) ?? []
  const [first = ''] = words
  if (words.length === 1 && /^[A-Za-z\d]{1,3}$/.test(first)) return first
  const initials = words.slice(0, 3).map((word) => Array.from(word)[0])
  return initials.join('').toUpperCase() || '♪'
}
