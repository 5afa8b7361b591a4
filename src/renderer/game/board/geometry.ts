import { CORNERS, ROWS, tileAfter } from '../../../engine/board/layout'
import { fitName, type FittedName, type Measure, SMALLEST_TEXT, TIGHTEST_SQUEEZE, twoLineWidth } from './name-fit'
import { groupForms, numbered, sameLook } from './short-names'

export interface Rect {
  x: number
  y: number
  width: number
  height: number
}

export type Side = 'bottom' | 'left' | 'top' | 'right' | 'corner'

export interface TileBox extends Rect {
  side: Side
  /** How far the picture reaches in from the stage. Tokens stand on it, and the text has the rest. */
  picture: number
  name: FittedName | null
}

export interface Geometry {
  tiles: TileBox[]
  stage: Rect
  /** Too small for photocards in full: a thin colour band, and tokens beside the tiles. */
  compact: boolean
  textSize: number
  tokenSize: number
}

export interface Label {
  text: string
  isGroup: boolean
}

type Scale = ReturnType<typeof scaleOf>

/** A label with the ways to write it, from the whole name to the shortest. */
interface Wording extends Label {
  forms: () => IterableIterator<string>
}

/** The least that a finger can hit. */
const NARROWEST_TILE = 24
/** A phone's row with short names on its six groups. */
const SHORTEST_ROW = 224
/** On a narrow tile the owner's token stands on the picture. */
const OWNER_SIZE = 12
const CARD_TILE_SHARE = 0.8

const clamp = (low: number, value: number, high: number) => Math.max(low, Math.min(value, high))

export function boxAt({ tiles }: Geometry, tile: number): TileBox {
  const box = tiles[tile]
  if (!box) throw new RangeError(`The board has no tile ${tile}`)
  return box
}

export function placedAt({ x, y, width, height }: Rect): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }
}

/** Ten tiles by nine, where a tile with a long name takes width from its neighbours. */
export function layOutBoard(
  width: number,
  height: number,
  labels: readonly Label[],
  measure: Measure,
  largeText = false,
): Geometry {
  const scale = scaleOf(width, height, largeText)
  const { gap, corner, compact, textSize, tokenSize } = scale
  const [right, bottom] = [width - corner.width, height - corner.height]
  const stage = { x: corner.width + gap, y: corner.height + gap, width: 0, height: 0 }
  stage.width = width - 2 * stage.x
  stage.height = height - 2 * stage.y

  const names = labels.flatMap(({ text, isGroup }) => (isGroup ? text : []))
  const wordings = labels.map(({ text, isGroup }): Wording => {
    const rivals = names.filter((name) => name !== text)
    return { text, isGroup, forms: () => (isGroup ? groupForms(text, rivals) : [text].values()) }
  })

  const rects: (Rect & { side: Side })[] = []
  rects[CORNERS.start] = { ...corner, x: right, y: bottom, side: 'corner' }
  rects[CORNERS.jail] = { ...corner, x: 0, y: bottom, side: 'corner' }
  rects[CORNERS.parking] = { ...corner, x: 0, y: 0, side: 'corner' }
  rects[CORNERS.goToJail] = { ...corner, x: right, y: 0, side: 'corner' }

  ROWS.forEach(({ first, last }, index) => {
    const side = (['bottom', 'left', 'top', 'right'] as const)[index] ?? 'bottom'
    const row = wordings.slice(first, last + 1)
    const length = isUpright(side) ? stage.width : stage.height
    const room = length - gap * (row.length - 1)
    const sizes = isUpright(side) ? rowWidths(row, room, scale, measure) : rowHeights(row, room, scale)
    let travelled = 0
    sizes.forEach((size, step) => {
      const along = side === 'bottom' || side === 'left' ? length - travelled - size : travelled
      travelled += size + gap
      rects[first + step] = isUpright(side)
        ? { side, x: stage.x + along, y: side === 'top' ? 0 : bottom, width: size, height: corner.height }
        : { side, x: side === 'left' ? 0 : right, y: stage.y + along, width: corner.width, height: size }
    })
  })

  const shownFor = new Map<string, string>()
  const tiles = wordings.flatMap(({ text, isGroup, forms }, tile) => {
    const rect = rects[tile]
    if (!rect) return []
    function* unlikeOthers(): Generator<string> {
      for (const form of forms()) if (form === text || (shownFor.get(sameLook(form)) ?? text) === text) yield form
      if (isGroup) yield numbered(text, tile)
    }
    const box = furnish(rect, isGroup, unlikeOthers(), scale, measure)
    if (box.name) shownFor.set(sameLook(box.name.lines.join('')), text)
    return box
  })
  return { tiles, stage, compact, textSize, tokenSize }
}

/** The neighbour that an arrow key points at, or the tile itself if the key points off the ring. */
export function tileToward(geometry: Geometry, tile: number, key: string): number {
  const from = boxAt(geometry, tile)
  const neighbour = [tileAfter(tile, 1), tileAfter(tile, -1)].find((next) => {
    const { x, y } = boxAt(geometry, next)
    if (y === from.y) return key === (x > from.x ? 'ArrowRight' : 'ArrowLeft')
    return key === (y > from.y ? 'ArrowDown' : 'ArrowUp')
  })
  return neighbour ?? tile
}

export function isUpright(side: Side): boolean {
  return side === 'top' || side === 'bottom'
}

export function isSideways(side: Side): boolean {
  return side === 'left' || side === 'right'
}

function scaleOf(width: number, height: number, largeText: boolean) {
  const compact = width < 700 || height < 560
  const gap = compact ? (width < 380 ? 1 : 2) : Math.round(height / 190)
  const wanted = largeText ? Math.min(width / 58, height / 44) : Math.min(width / 68, height / 48, 44)
  const textSize = compact ? SMALLEST_TEXT : Math.max(SMALLEST_TEXT + 1, wanted)
  const corner = compact
    ? {
        width: clamp(36, Math.min((width - SHORTEST_ROW) / 2, width * 0.18), 78),
        // The side rows need their share, and narrow tiles need two lines for a name.
        height: clamp(Math.min(58, (height - 8 * NARROWEST_TILE) / 2), height * 0.17, 84),
      }
    : { width: Math.max(width * 0.142, 116), height: height * 0.168 }
  const tokenSize = compact ? clamp(30, Math.min(width, height) / 11, 44) : Math.min(height / 12, width / 14.5)
  return {
    compact,
    gap,
    textSize,
    corner,
    tokenSize: 2 * Math.round(tokenSize / 2),
    /** How many lines of a name the top and bottom rows hold. */
    lines: corner.height < 56 ? 1 : corner.height < 70 ? 2 : 3,
    padding: compact ? 1 : textSize * 0.35,
  }
}

const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0)

/** Every tile gets what its name needs. In a row that is too short for that, the longest names are shortened first. */
function rowWidths(row: readonly Wording[], room: number, scale: Scale, measure: Measure): number[] {
  const floor = Math.min(scale.compact ? NARROWEST_TILE : 46, room / row.length)
  const needOf = (form: string, size: number) =>
    Math.max(floor, twoLineWidth(form, measure) * size + 2 * scale.padding + 0.5)
  const needsAt = (size: number) =>
    row.map(({ text, isGroup }) => (!isGroup && scale.compact ? floor : needOf(text, size)))
  const tightest = SMALLEST_TEXT * TIGHTEST_SQUEEZE
  const sizes = [Math.max(SMALLEST_TEXT, scale.textSize * 0.9), SMALLEST_TEXT]
  const needs = sizes.map(needsAt).find((widths) => total(widths) <= room) ?? needsAt(tightest)

  const forms = row.map((wording) => wording.forms())
  while (total(needs) > room + 0.01) {
    const widest = Math.max(...needs)
    const index = needs.indexOf(widest)
    const form = forms[index]?.next().value as string | undefined
    if (form === undefined) needs[index] = floor
    else if (form.split('\n').length <= scale.lines) needs[index] = Math.min(widest, needOf(form, tightest))
  }

  const widthsAt = (even: number) =>
    needs.map((need, index) => Math.max(need, even * (row[index]?.isGroup ? 1 : CARD_TILE_SHARE)))
  let [low, high] = [0, room]
  while (high - low > 0.001) {
    const middle = (low + high) / 2
    if (total(widthsAt(middle)) > room) high = middle
    else low = middle
  }
  return widthsAt(low)
}

/** On a low board the card tiles, which have no text there, leave the groups what they can spare. */
function rowHeights(row: readonly Label[], room: number, { compact }: Scale): number[] {
  const even = room / row.length
  const card = compact ? Math.min(even, Math.max(NARROWEST_TILE, even * CARD_TILE_SHARE)) : even
  const groups = row.filter(({ isGroup }) => isGroup).length
  return row.map(({ isGroup }) => (isGroup ? (room - card * (row.length - groups)) / groups : card))
}

/** The tile gets the first of the forms that fits. */
function furnish(
  rect: Rect & { side: Side },
  isGroup: boolean,
  forms: Iterable<string>,
  scale: Scale,
  measure: Measure,
): TileBox {
  const { compact, padding, textSize } = scale
  const sideways = isSideways(rect.side)
  const depth = sideways ? rect.width : rect.height
  // Under a group's name go its level marks and its price.
  const footer = !isGroup ? 0 : compact ? (sideways ? 11 : 17) : textSize * 2.3
  const band = sideways ? [7, 4] : [Math.max(OWNER_SIZE, depth - 58), OWNER_SIZE]
  const [usual = 0, thinnest = 0] = compact ? band : [depth * (sideways ? 0.3 : 0.37), depth * 0.24]

  for (const form of compact && !isGroup ? [] : forms) {
    for (const picture of [usual, thinnest]) {
      const box = sideways
        ? { width: rect.width - picture - 2 * padding, height: rect.height - footer - (compact ? 0 : padding / 2) }
        : { width: rect.width - 2 * padding, height: rect.height - picture - footer - padding }
      const name = fitName(form, box, textSize, measure)
      if (!name || (name.squeeze < 1 && picture > thinnest && (sideways || !compact))) continue
      if (isGroup || sideways) return { ...rect, name, picture }
      return { ...rect, name, picture: rect.height - name.lines.length * name.size * 1.1 - 2.5 * padding }
    }
  }
  if (!isGroup) return { ...rect, name: null, picture: depth }
  return { ...rect, name: null, picture: sideways ? usual : depth - footer - padding }
}
