import type { NAMED_COLOURS } from '../../../engine/board/board'

const NAMED: Record<(typeof NAMED_COLOURS)[number], string> = {
  mint: '#4fdcb4',
  sky: '#62c8fa',
  lime: '#aadd45',
  orange: '#ffa143',
  red: '#f8566a',
  blue: '#5b82f7',
  pink: '#ff7fc6',
  purple: '#a468f5',
}

/** A group's colour, which is a name or already `#rrggbb`, as `#rrggbb`. */
export function groupColour(colour: string): string {
  return NAMED[colour as keyof typeof NAMED] ?? colour
}
