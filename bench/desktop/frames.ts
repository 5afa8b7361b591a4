import { THROTTLE } from '../throttle'

const FRAME_MS = 1000 / 60

/** Runs in the page: notes the time between frames for as long as the table is showing a move. */
const RECORDER = `{
  const table = document.querySelector('[data-testid=table]')
  window.frameGaps = []
  let last
  const note = (now) => {
    if (last && table.dataset.settled !== 'true') frameGaps.push(now - last)
    last = now
    requestAnimationFrame(note)
  }
  requestAnimationFrame(note)
}`

/**
 * Counts frames twice. `screen` is what a player sees: the compositor's own account, as in the DevTools frames track.
 * `script` is how often the page's main thread missed a frame, though transforms and opacity move on without it.
 */
export async function countFrames(page, play) {
  const session = await page.context().newCDPSession(page)
  const browser = page.context().browser()
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE })
  await page.evaluate(RECORDER)
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] })
  await play()
  const gaps = await page.evaluate('frameGaps')
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  await session.detach()

  const drawn = traceEvents.filter(({ name }) => name === 'DrawFrame').length
  const dropped = traceEvents.filter(({ name, args }) => name === 'DroppedFrame' && !args.hasPartialUpdate).length
  const due = gaps.reduce((frames, gap) => frames + Math.max(1, Math.round(gap / FRAME_MS)), 0)
  return { screen: { ours: dropped, against: dropped + drawn }, script: { ours: due - gaps.length, against: due } }
}
