import type { Rectangle } from 'electron'

const FORMAT_VERSION = 1
const USUAL_SIZE = { width: 1366, height: 860 }
export const SMALLEST_SIZE = { width: 640, height: 480 }

export interface WindowState {
  /** Of the window when it is neither maximised nor in full screen. */
  bounds: Rectangle
  maximized: boolean
  fullScreen: boolean
}

export function storeWindowState(state: WindowState): string {
  return JSON.stringify({ version: FORMAT_VERSION, ...state })
}

/** Null for a damaged text or one from a newer version. Checked by hand, as no schema library is loaded this early. */
export function readWindowState(stored: string): WindowState | null {
  try {
    const { version, bounds, maximized, fullScreen } = JSON.parse(stored)
    const { x, y, width, height } = bounds
    if (version !== FORMAT_VERSION || ![x, y, width, height].every(Number.isSafeInteger)) return null
    return { bounds: { x, y, width, height }, maximized: maximized === true, fullScreen: fullScreen === true }
  } catch {
    return null
  }
}

/** Puts the window wholly on the display that holds most of it, or in the middle of the main one if that is gone. */
export function placeWindow(wanted: Rectangle | undefined, main: Rectangle, displays: Rectangle[]): Rectangle {
  const home = wanted && displayUnder(wanted, displays)
  const area = home ?? main
  const size = wanted ?? USUAL_SIZE
  const width = clamp(size.width, SMALLEST_SIZE.width, area.width)
  const height = clamp(size.height, SMALLEST_SIZE.height, area.height)
  const spare = { x: area.width - width, y: area.height - height }
  const place = (axis: 'x' | 'y') =>
    home ? clamp(wanted[axis], area[axis], area[axis] + spare[axis]) : area[axis] + Math.floor(spare[axis] / 2)
  return { x: place('x'), y: place('y'), width, height }
}

function displayUnder(window: Rectangle, displays: Rectangle[]): Rectangle | undefined {
  const shared = (area: Rectangle) =>
    Math.max(0, Math.min(window.x + window.width, area.x + area.width) - Math.max(window.x, area.x)) *
    Math.max(0, Math.min(window.y + window.height, area.y + area.height) - Math.max(window.y, area.y))
  return displays.filter((area) => shared(area) > 0).sort((a, b) => shared(b) - shared(a))[0]
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}
