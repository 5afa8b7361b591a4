import { nameKey } from '../../../engine/league/name-key'
import { BACKDROPS, MOTIFS } from './emblem-parts'
import { groupColour } from './group-colours'
import { lettering } from './lettering'
import { scramble } from './scramble'
import { deepen, INK, mix } from './shades'
import { sparkle } from './shapes'

/** Chosen so that on a shipped board no two groups share both backdrop and motif, and no two of a set their motif. */
const EDITION = 205032

const LAYOUTS = [
  { motif: '', name: 'rotate(-8)' },
  { motif: 'rotate(10)', name: 'skewX(-10)' },
  { motif: 'translate(0 -12) scale(.8)', name: 'translate(0 19) scale(.92)' },
  { motif: 'translate(0 -10) rotate(-12) scale(.84)', name: 'translate(0 16) rotate(-6) skewX(-10) scale(.92)' },
]
const FOILS = ['#fff3b8', '#ffffff', '#ffd1f0', '#b5f0ff']

/** The same name always gets the same design, on every screen and however it is spaced or capitalised. */
export function designOf(name: string) {
  const key = `${EDITION} ${nameKey(name)}`
  const pick = <Item>(part: string, items: Item[]) => items[scramble(key + part) % items.length] as Item
  return {
    backdrop: pick('backdrop', Object.values(BACKDROPS)),
    motif: pick('motif', Object.values(MOTIFS)),
    layout: pick('layout', LAYOUTS),
    foil: pick('foil', FOILS),
    isDark: pick('mood', [true, false]),
  }
}

/** The address of a cover's background alone, with `front` on it. */
export function backdropOf(name: string, colour: string, front = ''): string {
  const { backdrop, isDark } = designOf(name)
  const base = groupColour(colour)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" width="400" height="400"
    stroke-linejoin="round" stroke-linecap="round">
    <path d="M-999-999H999V999H-999z" fill="${base}"/>
    <path d="${backdrop}" fill-rule="evenodd" fill="${isDark ? mix(base, '#ffffff', 0.4) : mix(deepen(base), INK, 0.14)}"/>
    ${front}</svg>`
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

/** The address of a group's emblem: an album cover in its colour. It stays whole in the middle of any box. */
export function emblemOf(name: string, colour: string): string {
  const { motif, layout, foil, isDark } = designOf(name)
  const base = groupColour(colour)
  const night = mix(deepen(base), INK, 0.86)
  const [top, bottom, edge] = isDark
    ? [mix(base, '#7648e0', 0.8), INK, foil]
    : [foil, mix(base, '#ffffff', 0.55), night]
  const front = `<linearGradient id="sheen" x2=".4" y2="1">
      <stop offset=".15" stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>
    </linearGradient>
    <g transform="${layout.motif}" stroke-width="6">
      <path d="${motif}" fill="${night}" stroke="${night}" transform="translate(3 4)" opacity=".4"/>
      <path d="${motif}" fill="${edge}" stroke="${edge}"/><path d="${motif}" fill="url(#sheen)"/>
      <path d="${motif}" fill="${edge}" transform="scale(.62)" opacity=".22"/>
    </g>
    <path d="${sparkle(-38, -37, 8) + sparkle(41, -29, 4) + sparkle(39, 40, 6)}" fill="#fff"/>
    <g transform="${layout.name}">${lettering(name.normalize(), isDark ? foil : '#fff', night)}</g>`
  return backdropOf(name, colour, front)
}
