import type { Random } from '../engine/bots/random'

/** A whole number from 0 up to, but not including, `size`. */
export function below(size: number, random: Random): number {
  return Math.floor(random() * size)
}

export function oneOf<Item>(items: readonly Item[], random: Random): Item {
  return items[below(items.length, random)] as Item
}
