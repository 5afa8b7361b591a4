import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'

export const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1024, height: 768 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
]

/** For the title of a test that runs in each language. The ordinary CI run takes Danish, whose texts are the longer. */
export const tagged = (language) => (language === 'da' ? language : `${language} @full`)

/** Waits for fonts and for animations to end. One that never ends makes the test time out. */
export function settle(page) {
  return page.evaluate(async () => {
    await document.fonts.ready
    await new Promise(requestAnimationFrame)
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished))
  })
}

export async function expectAccessible(page) {
  await settle(page)
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze()
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  expect(found, 'WCAG 2.2 AA violations').toEqual([])
}

/** No sideways scrolling, and no text that is under 12 px, off the side of the screen or cut off by its box. */
export async function expectNoOverflow(page) {
  await settle(page)
  const { width, height } = page.viewportSize()
  expect(await page.evaluate(findOverflow, width), `overflow at ${width} × ${height}`).toEqual([])
}

export async function expectFitsEverySize(page) {
  const original = page.viewportSize()
  for (const size of SIZES) {
    await page.setViewportSize(size)
    await expectNoOverflow(page)
  }
  await page.setViewportSize(original)
}

function findOverflow(width) {
  const faults = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : []
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode
    range.selectNode(texts.currentNode)
    const box = range.getBoundingClientRect()
    if (!data.trim() || box.width === 0 || element.closest('.visually-hidden, svg')) continue
    if (parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(`too small: ${data}`)
    if (box.left < -1 || box.right > width + 1) faults.push(`off the screen: ${data}`)
    for (let outer = element; outer && outer !== document.body; outer = outer.parentElement) {
      const edge = outer.getBoundingClientRect()
      const holdsItsText = getComputedStyle(outer).overflowX !== 'visible' || outer.matches('button, .panel')
      if (holdsItsText && (box.left < edge.left - 1 || box.right > edge.right + 1)) faults.push(`cut off: ${data}`)
      if (outer.matches('dialog')) break
    }
  }
  return faults
}
