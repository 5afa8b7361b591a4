import { below, type Random } from '../engine/bots/random'

export function oneOf<Item>(items: readonly Item[], random: Random): Item {
  return items[below(items.length, random)] as Item
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items]
  return items.flatMap(() => left.splice(below(left.length, random), 1))
}

/** A bell curve with `spread` as its standard deviation, and never more than three of those off. */
export function around(middle: number, spread: number, random: Random): number {
  return middle + 2 * spread * (random() + random() + random() - 1.5)
}
