import { CORNERS, ROWS, tileAfter } from '../../engine/board/layout'
import { fitName, type FittedName, type Measure, SMALLEST_TEXT, TIGHTEST_SQUEEZE, twoLineWidth } from './name-fit'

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

const NARROWEST_TILE = 25
const NARROWEST_NAMED_TILE = 30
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
export function layOutBoard(width: number, height: number, labels: readonly Label[], measure: Measure): Geometry {
  const scale = scaleOf(width, height)
  const { gap, corner, compact, textSize, tokenSize } = scale
  const [right, bottom] = [width - corner.width, height - corner.height]
  const stage = { x: corner.width + gap, y: corner.height + gap, width: 0, height: 0 }
  stage.width = width - 2 * stage.x
  stage.height = height - 2 * stage.y

  const rects: (Rect & { side: Side })[] = []
  rects[CORNERS.start] = { ...corner, x: right, y: bottom, side: 'corner' }
  rects[CORNERS.jail] = { ...corner, x: 0, y: bottom, side: 'corner' }
  rects[CORNERS.parking] = { ...corner, x: 0, y: 0, side: 'corner' }
  rects[CORNERS.goToJail] = { ...corner, x: right, y: 0, side: 'corner' }

  ROWS.forEach(({ first, last }, index) => {
    const side = (['bottom', 'left', 'top', 'right'] as const)[index] ?? 'bottom'
    const row = labels.slice(first, last + 1)
    const length = isUpright(side) ? stage.width : stage.height
    const room = length - gap * (row.length - 1)
    const sizes = isUpright(side) ? rowWidths(row, room, scale, measure) : row.map(() => room / row.length)
    let travelled = 0
    sizes.forEach((size, step) => {
      const along = side === 'bottom' || side === 'left' ? length - travelled - size : travelled
      travelled += size + gap
      rects[first + step] = isUpright(side)
        ? { side, x: stage.x + along, y: side === 'top' ? 0 : bottom, width: size, height: corner.height }
        : { side, x: side === 'left' ? 0 : right, y: stage.y + along, width: corner.width, height: size }
    })
  })

  const tiles = rects.map((rect, tile) => furnish(rect, labels[tile] ?? { text: '', isGroup: false }, scale, measure))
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

function scaleOf(width: number, height: number) {
  const compact = width < 700 || height < 560
  const gap = compact ? 2 : Math.round(height / 190)
  const textSize = compact ? SMALLEST_TEXT : clamp(SMALLEST_TEXT + 1, Math.min(width / 68, height / 48), 44)
  const corner = compact
    ? { width: clamp(36, (width - 8 * NARROWEST_TILE - 9 * gap) / 2, 78), height: clamp(48, height * 0.17, 84) }
    : { width: Math.max(width * 0.142, 116), height: height * 0.168 }
  const tokenSize = compact ? clamp(30, Math.min(width, height) / 11, 44) : Math.min(height / 12, width / 14.5)
  return {
    compact,
    gap,
    textSize,
    corner,
    tokenSize: 2 * Math.round(tokenSize / 2),
    padding: compact ? 1.5 : textSize * 0.35,
  }
}

/** Every tile gets what its name needs. In a row that is too short for that, the longest names give way first. */
function rowWidths(row: readonly Label[], room: number, scale: Scale, measure: Measure): number[] {
  const floor = Math.min(scale.compact ? NARROWEST_NAMED_TILE : 46, room / row.length)
  const needsAt = (size: number) =>
    row.map(({ text, isGroup }) => {
      if (!isGroup && scale.compact) return Math.min(floor, NARROWEST_TILE)
      return Math.max(floor, twoLineWidth(text, measure) * size + 2 * scale.padding + 0.5)
    })
  const total = (widths: number[]) => widths.reduce((sum, width) => sum + width, 0)
  const sizes = [Math.max(SMALLEST_TEXT, scale.textSize * 0.9), SMALLEST_TEXT]
  const needs = sizes.map(needsAt).find((widths) => total(widths) <= room) ?? needsAt(SMALLEST_TEXT * TIGHTEST_SQUEEZE)
  while (total(needs) > room + 0.01) needs[needs.indexOf(Math.max(...needs))] = floor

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

function furnish(rect: Rect & { side: Side }, label: Label, scale: Scale, measure: Measure): TileBox {
  const { compact, padding, textSize } = scale
  const sideways = rect.side === 'left' || rect.side === 'right'
  const depth = sideways ? rect.width : rect.height
  // Under a group's name go its level marks and its price.
  const footer = !label.isGroup ? 0 : compact ? (sideways ? 13 : 21) : textSize * 2.3
  const [usual, thinnest] = compact ? [7, 4] : [depth * (sideways ? 0.3 : 0.37), depth * 0.24]

  if (!compact || (label.isGroup && rect.width >= NARROWEST_NAMED_TILE)) {
    for (const picture of [usual, thinnest]) {
      const box = sideways
        ? { width: rect.width - picture - 2 * padding, height: rect.height - footer - padding / 2 }
        : { width: rect.width - 2 * padding, height: rect.height - picture - footer - padding }
      const name = fitName(label.text, box, textSize, measure)
      if (!name || (name.squeeze < 1 && picture === usual)) continue
      if (label.isGroup || sideways) return { ...rect, name, picture }
      return { ...rect, name, picture: rect.height - name.lines.length * name.size * 1.1 - 2.5 * padding }
    }
  }
  if (!label.isGroup) return { ...rect, name: null, picture: depth }
  return { ...rect, name: null, picture: sideways ? usual : depth - footer - padding }
}
