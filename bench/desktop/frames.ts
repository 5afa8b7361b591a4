const FRAME_MS = 1000 / 60
const THROTTLE = 4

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

export async function countFrames(page, play) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE })
  await page.evaluate(RECORDER)
  await play()
  const gaps = await page.evaluate('frameGaps')
  await session.detach()
  const due = gaps.reduce((frames, gap) => frames + Math.max(1, Math.round(gap / FRAME_MS)), 0)
  return { due, dropped: due - gaps.length }
}
