import { expect } from '@playwright/test'
import { expectNoOverflow } from './checks'
import { primary } from './steps'

/** `mustSee` is what the player needs in full view. */
export async function expectToFit(page, size, mustSee = [primary(page)]) {
  await page.setViewportSize(size)
  await expect.poll(() => page.evaluate(findMisplaced), `at ${size.width} × ${size.height}`).toEqual([])
  await expectNoOverflow(page)
  for (const part of mustSee) await expect(part).toBeInViewport({ ratio: 1 })
}

/** Whatever has left its place up or down; the shared check looks sideways. Finding nothing to check is a fault too. */
export function findMisplaced() {
  const table = document.querySelector('[data-testid="table"]')
  const faults = table.scrollHeight > innerHeight || table.scrollWidth > innerWidth ? ['the table scrolls'] : []
  for (const [holder, kind] of [
    ['[data-anchor^="tile-"]', '.name'],
    ['[data-anchor^="tile-"]', '.amount'],
    ['.stage', 'h2'],
    ['.stage', 'p, dl, button'],
  ]) {
    const parts = [...table.querySelectorAll(`${holder} :is(${kind})`)].filter((part) => part.checkVisibility())
    if (parts.length === 0) faults.push(`no ${kind} in ${holder}`)
    for (const part of parts) {
      const [{ top, bottom }, edge] = [part, part.closest(holder)].map((each) => each.getBoundingClientRect())
      if (top < edge.top - 1 || bottom > edge.bottom + 1) faults.push(part.textContent)
    }
  }
  return faults
}

/** The size of text that the browser is set to, where 100 % is 16 px. */
export async function setTextSize(page, percent) {
  const browser = await page.context().newCDPSession(page)
  await browser.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } })
}

export const SMALLEST_PHONE = { width: 320, height: 568 }
export const LOW_LAPTOPS = [
  { width: 1280, height: 600 },
  { width: 1366, height: 650 },
]

/** Every control is 44 px each way. A board's tiles cannot be, and a tap on one only shows it. */
export async function expectLargeTargets(page, within = page.getByTestId('table')) {
  const targets = within.locator('button:visible, select:visible')
  await expect(targets).not.toHaveCount(0)
  const small = await targets.evaluateAll((controls) =>
    controls
      .filter((control) => !control.closest('.ring') && Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map(
        (control) => `${control.ariaLabel ?? control.textContent}: ${control.offsetWidth} × ${control.offsetHeight}`,
      ),
  )
  expect(small, `targets under 44 px at ${JSON.stringify(page.viewportSize())}`).toEqual([])
}
