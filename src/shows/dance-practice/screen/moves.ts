import type { Move } from '../dance-practice'

export const ARROW = 'M0-20 19 1H8v18H-8V1h-11z'

/** A move is told by its arrow, its place, its colour and its note. */
export const MOVE_LOOKS: Record<Move, { degrees: number; light: string; keys: string[] }> = {
  up: { degrees: 0, light: 'var(--gold)', keys: ['ArrowUp', 'W'] },
  right: { degrees: 90, light: 'var(--focus)', keys: ['ArrowRight', 'D'] },
  left: { degrees: 270, light: 'var(--accent)', keys: ['ArrowLeft', 'A'] },
  down: { degrees: 180, light: 'var(--good)', keys: ['ArrowDown', 'S'] },
}
