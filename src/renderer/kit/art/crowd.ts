import { scramble } from './scramble'
import { disc } from './shapes'

export const CROWD = { width: 2000, height: 400 } as const
export const LIGHT_COLOURS = ['#b983ff', '#ff7ac3', '#b983ff', '#7de3ff', '#e6d2ff'] as const

let draws = 0
const random = (): number => scramble(`${draws++} crowd`) / 2 ** 32
const between = (low: number, high: number): number => Math.round(low + random() * (high - low))

/** The stands curve up towards both sides. Each row is one path a colour, with a dot for every lightstick. */
export const STANDS = Array.from({ length: 9 }, (_, row) => {
  const dots = LIGHT_COLOURS.map(() => '')
  for (let x = 0; x < CROWD.width; x += between(6 + row * 2, 16 + row * 5)) {
    const rise = (x / (CROWD.width / 2) - 1) ** 2 * (130 - row * 9)
    const y = Math.round(150 + row * 12 + row ** 2 * 1.1 - rise) + between(-5 - row, 5 + row)
    dots[between(0, LIGHT_COLOURS.length - 1)] += `M${x} ${y}h0`
  }
  return { dots, size: 2.2 + row * 0.6, opacity: 0.3 + row * 0.055 }
})

/** The front row, seen from behind, each with one arm in the air. */
export const FANS = Array.from({ length: 29 }, (_, index) => {
  const [x, y] = [index * 70 + between(0, 16), between(352, 374)]
  const side = x < CROWD.width / 2 ? -1 : 1
  const hand = { x: x + side * between(24, 38), y: y - between(26, 52) }
  return {
    body: `${disc(x, y, between(16, 19))}M${x - 40} 410q0 ${y - 396} 40 ${y - 396}t40 ${396 - y}z`,
    arm: `M${x + side * 22} ${y + 34}Q${hand.x + side * 6} ${y + 10} ${hand.x} ${hand.y}`,
    place: `translate(${hand.x} ${hand.y}) rotate(${between(-20, 20)})`,
    light: between(0, LIGHT_COLOURS.length - 1),
    isHeart: random() < 0.55,
  }
})
