export const INK = '#24104f'

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16))
}

function toHex(values: number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`
}

/** A darker and richer tone. Mixing with black would turn orange and lime muddy. */
export function deepen(colour: string): string {
  return toHex(channels(colour).map((value) => 240 * (value / 255) ** 1.5))
}

/** Moves one `#rrggbb` colour a share of the way to another. Safari 16.0 has no color-mix(). */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to)
  return toHex(channels(from).map((value, index) => value + ((target[index] ?? 0) - value) * share))
}
