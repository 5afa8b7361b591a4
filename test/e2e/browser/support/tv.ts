import { expect } from '@playwright/test'
import { newKey } from '../../../support/client'
import { writeSavedGame } from '../../../support/late-game'
import { settle } from './checks'
import { joinAsRival } from './deals'

export const UHD = { width: 3840, height: 2160 }
export const FULL_HD = { width: 1920, height: 1080 }

/** Saves a game of six guests, who are headless. `upTo(state, events)` picks the move that `play` then makes. */
export function stageGame(host, upTo, game = {}) {
  const keys = Array.from({ length: 6 }, newKey)
  const until = (state, _, events) => upTo(state, events)
  const saved = writeSavedGame(host.dataDir, { seats: keys, until, stopShort: true, ...game })
  const guests = []
  return {
    saved,
    guests,
    async arrive() {
      guests.push(...(await Promise.all(keys.map((key) => joinAsRival(host, saved, key)))))
    },
    async play() {
      const { seat, command } = saved.next
      const { game, prompt } = guests[seat].update
      await guests[seat].must({ type: 'command', game, prompt, seat, command })
    },
  }
}

/** At 1080p nothing outside the board's ring is under 24 px, names and scores have 32, and all is on the screen. */
export async function expectReadFromTheSofa(page, sizes = [FULL_HD]) {
  for (const size of sizes) {
    await page.setViewportSize(size)
    await settle(page)
    await expect.poll(() => page.evaluate(findUnreadable), `at ${size.width} × ${size.height}`).toEqual([])
  }
}

function findUnreadable() {
  const faults = []
  const root = document.querySelector('[data-testid="tv-lobby"]') ?? document.querySelector('main')
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode
    range.selectNode(texts.currentNode)
    const box = range.getBoundingClientRect()
    const isSeen = element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })
    if (!data.trim() || !isSeen || element.closest('.visually-hidden, svg, .ring, button')) continue
    const fitted = element.closest('.scaled')
    const shrink = fitted ? fitted.getBoundingClientRect().height / fitted.offsetHeight : 1
    const size = (parseFloat(getComputedStyle(element).fontSize) * shrink * 1080) / innerHeight
    const least = element.closest('[data-large], .person bdi, .who bdi') ? 32 : 24
    if (size < least - 0.2) faults.push(`${size.toFixed(1)} px: ${data}`)
    const edge = (element.closest('li:not(.crowd *, .podium *), .fit, .tv-stage') ?? root).getBoundingClientRect()
    const slack = box.height / 8
    const isInside = box.left >= edge.left - 1 && box.right <= edge.right + 1
    if (!isInside || box.top < edge.top - slack || box.bottom > edge.bottom + slack) faults.push(`outside: ${data}`)
    if (box.bottom > innerHeight || box.top < -slack) faults.push(`off the screen: ${data}`)
  }
  return faults
}

/** Each locator must match something, and nothing that the first matches may lie over what the others do. */
export async function expectApart(one, ...others) {
  const boxesOf = async (locator) => {
    const boxes = await locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))
    expect(boxes.length, String(locator)).toBeGreaterThan(0)
    return boxes
  }
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
  const boxes = await boxesOf(one)
  for (const other of others) {
    const covered = (await boxesOf(other)).filter((box) => boxes.some((over) => overlap(over, box)))
    expect(covered, `${one} over ${other}`).toEqual([])
  }
}

/** For `addInitScript`. Keeps each moment up until `window.endMoments()`. */
export function holdMoments() {
  const [later, held] = [window.setTimeout, []]
  window.setTimeout = (act, ms, ...rest) => ([2800, 4500].includes(ms) ? void held.push(act) : later(act, ms, ...rest))
  window.endMoments = () => held.splice(0).forEach((act) => act())
}
