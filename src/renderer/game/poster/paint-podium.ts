import { h } from 'vue'
import type { Group } from '../../../engine/board/board'
import { emblemOf } from '../../kit/art/emblem'
import { groupColour } from '../../kit/art/group-colours'
import { pictureOf } from '../../kit/art/pictures'
import { sparkle } from '../../kit/art/shapes'
import TokenArt from '../../kit/art/TokenArt.vue'
import { type Placed, podiumOf } from '../results/podium'
import { imageAt, paintArt } from './art-images'
import { blend, fillRounded, glow, themed, write } from './brush'

const UNIT = 160
const GAP = 12
const WIDEST_COLUMN = 300
export const OTHERS_HEIGHT = 96

interface Floor {
  middle: number
  y: number
  width: number
}

export async function paintPodium(pen: CanvasRenderingContext2D, standings: Placed[], floor: Floor): Promise<void> {
  const { steps } = podiumOf(standings)
  const people = steps.flatMap(({ sharing }) => sharing).length
  const column = Math.min(WIDEST_COLUMN, floor.width / people)
  let left = floor.middle - (people * column) / 2
  for (const { place, token, metal, sharing, ...sizes } of steps) {
    const rise = sizes.rise * UNIT
    const step = { x: left + GAP / 2, y: floor.y - rise, width: sharing.length * column - GAP, height: rise }
    const middle = step.x + step.width / 2
    if (place === 1) glow(pen, middle, step.y - 130, 330, ['#ffd65c70', '#ff7ac328', '#ff7ac300'])
    fillRounded(pen, step, [24, 0], '#ffffff')
    const face = { ...step, y: step.y + 7, height: rise - 7 }
    fillRounded(pen, face, [24, 0], blend(pen.createLinearGradient(0, step.y, 0, floor.y), metal))
    const size = 24 + rise * 0.45
    write(pen, String(place), {
      x: middle,
      y: floor.y - rise / 2 + 8,
      width: 200,
      size,
      least: size,
      colour: themed('--ink'),
    })
    pen.fillStyle = '#ffffff'
    if (place === 1) for (const side of [-72, 72]) pen.fill(new Path2D(sparkle(middle + side, floor.y - rise / 2, 22)))
    for (const person of sharing) {
      await paintPerson(pen, person, { middle: left + column / 2, y: step.y, width: column - GAP }, token * UNIT)
      left += column
    }
  }
  const edge = { x: floor.middle - floor.width / 2, y: floor.y, width: floor.width, height: 8 }
  fillRounded(pen, edge, [4, 4], themed('--line-strong'))
}

async function paintPerson(pen: CanvasRenderingContext2D, person: Placed, step: Floor, largest: number): Promise<void> {
  const { middle: x, width } = step
  const size = Math.min(largest, width * 0.9)
  const top = step.y - size
  const aside = person.pride ? Math.min(size * 0.3, (width - size * 0.8) / 2) : 0
  await paintArt(pen, h(TokenArt, { token: person.token }), {
    x: x - size / 2 - aside,
    y: top,
    width: size,
    height: size,
  })
  if (person.pride)
    await paintPhotocard(pen, person.pride, { middle: x + aside + size * 0.15, y: step.y, width: size * 0.54 })
  write(pen, person.result, { x, y: top - 28, width, size: 28, least: 12, colour: themed('--text-soft'), plain: true })
  write(pen, person.name, { x, y: top - 46, stands: true, width, size: 48, least: 36, colour: '#ffffff' })
}

/** It leans on its step. Like `GroupFace`, it has the emblem in place of a missing or damaged picture. */
async function paintPhotocard(pen: CanvasRenderingContext2D, { name, colour }: Group, step: Floor): Promise<void> {
  const emblem = emblemOf(name, colour)
  const face = await imageAt(pictureOf(name) ?? emblem).catch(() => imageAt(emblem))
  pen.save()
  pen.translate(step.middle, step.y)
  pen.rotate(0.1)
  pen.scale(step.width / 100, step.width / 100)
  fillRounded(pen, { x: -50, y: -140, width: 100, height: 136 }, [9, 9], themed('--card'))
  fillRounded(pen, { x: -45, y: -135, width: 90, height: 97 }, [0, 4], groupColour(colour))
  pen.drawImage(face, -45, -135, 90, 90)
  write(pen, name, { x: 0, y: -20, width: 90, size: 19, least: 12, colour: themed('--ink') })
  pen.restore()
}

/** Those behind the first three, in a row under the podium. */
export async function paintOthers(pen: CanvasRenderingContext2D, others: Placed[], row: Floor): Promise<void> {
  const column = Math.min(340, row.width / others.length)
  for (const [index, { place, name, token, result }] of others.entries()) {
    const x = row.middle + (index - others.length / 2) * column + GAP / 2
    const y = row.y + OTHERS_HEIGHT / 2
    fillRounded(pen, { x, y: row.y, width: column - GAP, height: OTHERS_HEIGHT }, [24, 24], '#12062ecc')
    write(pen, String(place), { x: x + 26, y, width: 40, size: 34, least: 34, colour: themed('--violet') })
    await paintArt(pen, h(TokenArt, { token }), { x: x + 46, y: y - 32, width: 64, height: 64 })
    const words = { x: x + 120, width: column - GAP - 132, align: 'left' } as const
    write(pen, name, { ...words, y: y - 13, size: 32, least: 22, colour: '#ffffff' })
    write(pen, result, { ...words, y: y + 26, size: 22, least: 12, colour: themed('--text-soft'), plain: true })
  }
}
