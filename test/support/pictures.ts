import { standardBoard } from '../../src/engine/board/standard-board'
import { LIMITS } from '../../src/protocol/limits'
import { Client } from './client'

export const STANDARD_GROUPS = standardBoard().tiles.flatMap((tile) => (tile.kind === 'group' ? tile.name : []))

const QUANTUM = 8
const word = (value) => [value >> 8, value & 255]
const segment = (marker, body) => [0xff, marker, ...word(body.length + 2), ...body]
const codeLengths = (length, count) => Array.from({ length: 16 }, (_, index) => (index + 1 === length ? count : 0))
const binary = (value, length) => (length === 0 ? '' : value.toString(2).padStart(length, '0'))

/** Each gives the red, green and blue at `x` and `y`, which run from 0 to 1. */
export const PAINTS = {
  white: () => [255, 255, 255],
  black: () => [0, 0, 0],
  noisy: (x, y) => [1, 2, 3].map((channel) => (Math.abs(Math.sin(x * 912 + y * 7823 + channel) * 43758) % 1) * 255),
  /** Five people before a sky whose colour follows from `number`. */
  group: (number) => (x, y) => {
    const across = ((x * 5) % 1) - 0.5
    if (Math.hypot(across, (y - 0.42) * 5) < 0.33) return y < 0.39 ? [50, 30, 40] : [240, 200, 170]
    if (y > 0.5 && Math.abs(across) < 0.42) return Math.floor(x * 5) % 2 ? [30, 30, 50] : [245, 245, 250]
    return [0, 2, 4].map((turn) => 110 + 90 * Math.sin(number + turn) + 90 * y)
  },
}

/** A JPEG of 8 × 8 blocks, drawn here. With the default `grain` it is as large as a real one; 0 makes it small. */
export function drawnJpeg(paint = PAINTS.group(0), { side = 600, grain = 16 } = {}) {
  const blocks = Math.ceil(side / 8)
  const last = [0, 0, 0]
  let bits = ''
  for (let block = 0; block < blocks * blocks; block++) {
    const [red, green, blue] = paint(((block % blocks) + 0.5) / blocks, (Math.floor(block / blocks) + 0.5) / blocks)
    const light = 0.299 * red + 0.587 * green + 0.114 * blue
    for (const [channel, value] of [light - 128, (blue - light) * 0.564, (red - light) * 0.713].entries()) {
      const step = Math.round(value) - last[channel]
      const size = 32 - Math.clz32(Math.abs(step))
      last[channel] += step
      bits += binary(size, 4) + binary(step < 0 ? step + 2 ** size - 1 : step, size)
      bits += `${(block % 2 ? '011' : '010').repeat(channel === 0 ? grain * 2 : 0)}00`
    }
  }
  const scan = `${bits}1111111`.match(/.{8}/g).flatMap((byte) => (byte === '11111111' ? [255, 0] : parseInt(byte, 2)))
  const head = [
    ...segment(0xdb, [0, QUANTUM, ...Array(63).fill(1)]),
    ...segment(0xc0, [8, ...word(side), ...word(side), 3, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0]),
    ...segment(0xc4, [0x00, ...codeLengths(4, 12), ...Array(12).keys()]),
    ...segment(0xc4, [0x10, ...codeLengths(2, 2), 0, 1]),
    ...segment(0xda, [3, 1, 0, 2, 0, 3, 0, 0, 63, 0]),
  ]
  return Buffer.from([0xff, 0xd8, ...head, ...scan, 0xff, 0xd9])
}

/** The same JPEG with a segment, such as EXIF's 0xe1, before all others. */
export function withSegment(jpeg, marker, body) {
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(segment(marker, [...Buffer.from(body)])), jpeg.subarray(2)])
}

/** For a `Client` or a simulated screen. Resolves with 'done' or the code of the refusal. */
export async function sendPicture(owner, group, bytes = drawnJpeg()) {
  for (let offset = 0; ; offset += LIMITS.filePartBytes) {
    const data = bytes.toString('base64', offset, offset + LIMITS.filePartBytes)
    const answer = await owner.request({ type: 'setPicture', group, size: bytes.length, offset, data })
    if (answer !== 'done' || offset + LIMITS.filePartBytes >= bytes.length) return answer
  }
}

/** Gives each of these groups a picture of its own, on the running host that the owner's `link` leads to. */
export async function givePictures(link, groups, paintFor = PAINTS.group) {
  const owner = await Client.connect(link)
  for (const [number, group] of groups.entries()) {
    const answer = await sendPicture(owner, group, drawnJpeg(paintFor(number)))
    if (answer !== 'done') throw new Error(`The picture of ${group} was refused: ${answer}`)
  }
  owner.close()
}
