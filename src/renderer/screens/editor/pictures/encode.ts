// From a file as people have it to the small square JPEG that is stored. The browser decodes and encodes.
import { clamp } from '@vueuse/core'
import { imageDimensionsFromData } from 'image-dimensions'
import { MEGABYTE } from '../../../../engine/board/import/limits'
import { bareJpeg } from '../../../../protocol/bare-jpeg'
import { INK } from '../../../kit/art/shades'

export const FILE_LIMITS = { megabytes: 60, megapixels: 110 }
export const SIDE = 600
export const MAX_ZOOM = 4
/** Enough to zoom in on, and quick to draw while it is dragged. */
const WORKING_PIXELS = 8_000_000
const WANTED_BYTES = 110_000
const QUALITIES = [0.9, 0.8, 0.6, 0.4, 0.2, 0.05]

export type FileProblem = 'tooManyBytes' | 'tooManyPixels' | 'heic' | 'unreadable'

/** The square's middle, in pixels of the decoded picture. At zoom 1 it is as large as fits. */
export interface Crop {
  x: number
  y: number
  zoom: number
}

function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')
  if (!context) throw new Error('There is no canvas')
  return Object.assign(context, { imageSmoothingQuality: 'high' })
}

/** Upright and opaque. The limits are checked in the file's header, before anything is decoded. */
export async function decode(file: Blob): Promise<HTMLCanvasElement | FileProblem> {
  if (file.size > FILE_LIMITS.megabytes * MEGABYTE) return 'tooManyBytes'
  const header = await file.arrayBuffer().then(
    (bytes) => imageDimensionsFromData(new Uint8Array(bytes)),
    () => null,
  )
  if (!header) return 'unreadable'
  if (header.width * header.height > FILE_LIMITS.megapixels * 1e6) return 'tooManyPixels'
  const bitmap = await createImageBitmap(file).catch(() => null)
  if (!bitmap) return header.type === 'heic' ? 'heic' : 'unreadable'
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (bitmap.width * bitmap.height)))
  const context = newCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale))
  const { canvas } = context
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  bitmap.close()
  context.globalCompositeOperation = 'destination-over'
  context.fillStyle = isLight(canvas) ? INK : '#ffffff'
  context.fillRect(0, 0, canvas.width, canvas.height)
  return canvas
}

/** A white logo on nothing needs a dark ground. */
function isLight(picture: HTMLCanvasElement): boolean {
  const context = newCanvas(32, 32)
  context.drawImage(picture, 0, 0, 32, 32)
  const { data } = context.getImageData(0, 0, 32, 32)
  let balance = 0
  for (let at = 0; at < data.length; at += 4) balance += ((data[at + 1] ?? 0) - 180) * (data[at + 3] ?? 0)
  return balance > 0
}

export const sideOf = ({ width, height }: HTMLCanvasElement, zoom: number): number => Math.min(width, height) / zoom

/** The nearest crop that stays on the picture. The first one is above the middle, where faces are. */
export function fitted(picture: HTMLCanvasElement, wanted?: Crop): Crop {
  const { width, height } = picture
  const { x, y, zoom } = wanted ?? { x: width / 2, y: height * 0.42, zoom: 1 }
  const allowed = clamp(zoom, 1, MAX_ZOOM)
  const half = sideOf(picture, allowed) / 2
  return { x: clamp(x, half, width - half), y: clamp(y, half, height - half), zoom: allowed }
}

export function cropped(picture: HTMLCanvasElement, { x, y, zoom }: Crop): HTMLCanvasElement {
  const context = newCanvas(SIDE, SIDE)
  const side = sideOf(picture, zoom)
  context.drawImage(picture, x - side / 2, y - side / 2, side, side, 0, 0, SIDE, SIDE)
  return context.canvas
}

/** Safari writes metadata of its own, so that is taken out again. */
export async function encode(square: HTMLCanvasElement): Promise<Uint8Array<ArrayBuffer> | null> {
  for (const quality of QUALITIES) {
    const blob = await new Promise<Blob | null>((resolve) => square.toBlob(resolve, 'image/jpeg', quality))
    if (blob && blob.size <= WANTED_BYTES) return bareJpeg(new Uint8Array(await blob.arrayBuffer()))
  }
  return null
}
