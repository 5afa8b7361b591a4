import type { Box } from './art-images'
import { fitLines, type Room } from './fit-lines'

const MEASURING_SIZE = 100
const LINE_HEIGHT = 1.12

interface Lettering extends Room {
  x: number
  /** The middle of the text, or with `stands` its foot. */
  y: number
  stands?: boolean
  align?: CanvasTextAlign
  colour: string
  plain?: boolean
}

/** A value from the theme, such as `--gold`. */
export const themed = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name).trim()

export const fontOf = (size: number, plain = false): string =>
  plain ? `700 ${size}px ${themed('--font-text')}` : `600 ${size}px ${themed('--font-display')}`

export function write(pen: CanvasRenderingContext2D, text: string, lettering: Lettering): void {
  const { x, y, stands, align = 'center', colour, plain } = lettering
  Object.assign(pen, { font: fontOf(MEASURING_SIZE, plain), fontKerning: 'none' })
  const { lines, size } = fitLines(text, lettering, (line) => pen.measureText(line).width / MEASURING_SIZE)
  Object.assign(pen, { font: fontOf(size, plain), fillStyle: colour, textAlign: align, textBaseline: 'middle' })
  const top = y - lines.length * size * LINE_HEIGHT * (stands ? 1 : 0.5)
  lines.forEach((line, row) => pen.fillText(line, x, top + (row + 0.5) * size * LINE_HEIGHT, lettering.width))
}

/** Safari 15 has no `roundRect`. */
export function fillRounded(
  pen: CanvasRenderingContext2D,
  { x, y, width, height }: Box,
  [top, bottom]: [number, number],
  paint: string | CanvasGradient,
): void {
  pen.beginPath()
  pen.moveTo(x + top, y)
  pen.arcTo(x + width, y, x + width, y + height, top)
  pen.arcTo(x + width, y + height, x, y + height, bottom)
  pen.arcTo(x, y + height, x, y, bottom)
  pen.arcTo(x, y, x + width, y, top)
  pen.fillStyle = paint
  pen.fill()
}

export function blend(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour))
  return gradient
}

export function glow(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, colours: string[]): void {
  pen.fillStyle = blend(pen.createRadialGradient(x, y, 0, x, y, radius), colours)
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius)
}
