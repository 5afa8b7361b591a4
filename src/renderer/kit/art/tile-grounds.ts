import { mix } from './shades'

/** The backgrounds of the board's tiles, by kind and by what has happened to a group. */
export const TILE_GROUNDS = {
  mortgaged: 'repeating-linear-gradient(-45deg, #d4cde4 0 0.3em, #eeeaf5 0 0.6em)',
  chance: 'linear-gradient(160deg, #2f6fe0, #2a35a8)',
  luck: 'linear-gradient(160deg, #c2308a, #7d1a70)',
  start: 'radial-gradient(circle at 50% 35%, #fff3c4, #ffb3dc)',
  jail: 'radial-gradient(circle at 50% 35%, #f3edff, #b9a4f2)',
  parking: 'radial-gradient(circle at 50% 35%, #f0fff8, #8fe6dc)',
  goToJail: 'radial-gradient(circle at 50% 35%, #fff0ec, #ffa3a8)',
}

/** Pale enough for ink, also when the set is black. */
export const groupGround = (colour: string): string => mix(colour, '#ffffff', 0.6)

/** Holographic foil, under enough of the set's colour that a row of them still shows its sets. */
export function topLevelGround(colour: string): string {
  const tint = mix(colour, '#ffffff', 0.45)
  return `linear-gradient(115deg, #fff0 22%, #fffd 30%, #fff0 38% 55%, #fff9 60%, #fff0 65%),
    linear-gradient(${tint}c0, ${tint}c0), var(--holo)`
}

/** Text on a card of each deck. */
export const DECK_INKS = { chance: '#2a35a8', luck: '#a3126a' }
