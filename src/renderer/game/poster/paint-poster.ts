import { h } from 'vue'
import LogoArt from '../../kit/art/LogoArt.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { podiumOf } from '../results/podium'
import { type Box, drawingsOf, paintArt, paintDrawing } from './art-images'
import { blend, fillRounded, fontOf, glow, themed, write } from './brush'
import { OTHERS_HEIGHT, paintOthers, paintPodium } from './paint-podium'
import type { Awarded, Poster } from './poster'

const WIDTH = 1080
const MARGIN = 44
const FLOOR_Y = 900
const GAP = 18
const AWARD_HEIGHT = 204
const AWARDS_IN_A_ROW = 3
const CROWD_HEIGHT = 330
const FOOT = 130
const HOLO = ['#ffd1f0', '#d9c9ff', '#b5f0ff', '#c8ffdd', '#fff3b8', '#ffcbe6']

const STAGE = { middle: WIDTH / 2, width: WIDTH - 2 * MARGIN }

export async function paintPoster(poster: Poster): Promise<HTMLCanvasElement> {
  const { headline, occasion, standings, awards } = poster
  const others = podiumOf(standings).others
  const awardsY = FLOOR_Y + 40 + (others.length > 0 ? OTHERS_HEIGHT + GAP : 0)
  const height = awardsY + Math.ceil(awards.length / AWARDS_IN_A_ROW) * (AWARD_HEIGHT + GAP) + FOOT
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height })
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser has no canvas')

  // A canvas does not wait for a font. One that cannot be fetched leaves the system's.
  const letters = [headline, ...standings.map(({ name }) => name)].join()
  await Promise.allSettled([false, true].map((plain) => document.fonts.load(fontOf(20, plain), letters)))

  await paintHall(pen, height)
  await paintArt(pen, h(LogoArt), { x: STAGE.middle - 220, y: 26, width: 440, height: 152 })
  const title = { x: STAGE.middle, width: STAGE.width, size: 84, least: 50 }
  write(pen, headline, { ...title, y: 247, colour: '#7a2a7c' })
  write(pen, headline, { ...title, y: 241, colour: themed('--gold') })
  write(pen, occasion, { ...title, y: 316, size: 28, least: 12, colour: themed('--text-soft'), plain: true })
  await paintPodium(pen, standings, { ...STAGE, y: FLOOR_Y })
  await paintOthers(pen, others, { ...STAGE, y: FLOOR_Y + 28 })
  for (const [index, award] of awards.entries()) await paintAward(pen, award, awardBox(index, awards.length, awardsY))
  return canvas
}

async function paintHall(pen: CanvasRenderingContext2D, height: number): Promise<void> {
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, height), ['#150832', '#27105c', '#2c1066'])
  pen.fillRect(0, 0, WIDTH, height)
  glow(pen, STAGE.middle, height + 200, 820, ['#8a2fc2e0', '#8a2fc200'])
  for (const drawing of drawingsOf(h(StageBackdrop))) {
    const y = drawing.classList.contains('crowd') ? height - CROWD_HEIGHT : 0
    await paintDrawing(pen, drawing, { x: 0, y, width: WIDTH, height: height - y })
  }
}

function awardBox(index: number, count: number, top: number): Box {
  const row = Math.floor(index / AWARDS_IN_A_ROW)
  const inRow = Math.min(AWARDS_IN_A_ROW, count - row * AWARDS_IN_A_ROW)
  const column = (STAGE.width + GAP) / AWARDS_IN_A_ROW
  const x = STAGE.middle + ((index % AWARDS_IN_A_ROW) - inRow / 2) * column + GAP / 2
  return { x, y: top + row * (AWARD_HEIGHT + GAP), width: column - GAP, height: AWARD_HEIGHT }
}

async function paintAward(pen: CanvasRenderingContext2D, award: Awarded, box: Box): Promise<void> {
  const { x, y, width } = box
  const ink = { align: 'left', colour: themed('--ink') } as const
  fillRounded(pen, box, [26, 26], themed('--card'))
  const band = { x: x + 6, y: y + 6, width: width - 12, height: 56 }
  fillRounded(pen, band, [21, 6], blend(pen.createLinearGradient(x, y, x + width, y + 90), HOLO))
  await paintArt(pen, h(award.icon), { x: x + 18, y: y + 15, width: 38, height: 38 })
  write(pen, award.name, { ...ink, x: x + 66, y: y + 35, width: width - 82, size: 28, least: 16 })
  await paintArt(pen, h(TokenArt, { token: award.token }), { x: x + 16, y: y + 74, width: 58, height: 58 })
  write(pen, award.who, { ...ink, x: x + 84, y: y + 104, width: width - 98, size: 36, least: 27 })
  const detail = { x: x + 18, y: y + 166, width: width - 36, size: 24, least: 22, plain: true }
  write(pen, award.detail, { ...ink, ...detail, colour: themed('--ink-soft') })
}
