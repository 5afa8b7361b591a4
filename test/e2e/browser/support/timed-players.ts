// Players of the shows against the clock, to run in a page before its show begins. They go by what each frame showed.
// A touch screen stamps a tap when it happens, however late a busy page gets to hear of it, and so do they.

/** Taps heart number `n` of each verse `offsMs[n]` off, going round that list. Null lets it pass. */
export function chant({ offsMs, lagMs = 0 }) {
  const TRAVEL_MS = 1600
  const msOf = (css) => (Math.abs(parseFloat(css.replace(/^\w+\(/, ''))) * TRAVEL_MS) / 100
  let [lastFrameAt, track, taps] = [0, null, []]

  function look(frameAt) {
    const hearts = [...document.querySelectorAll('[data-testid="chant-heart"]')]
    const shown = hearts[0]?.parentElement
    if (shown?.style.transform && shown !== track) {
      track = shown
      const beganAt = lastFrameAt - msOf(track.style.transform)
      taps = hearts.flatMap((heart, nth) => {
        const offMs = offsMs[nth % offsMs.length]
        return offMs === null ? [] : beganAt + msOf(heart.style.getPropertyValue('--away')) + offMs + lagMs
      })
    }
    while (taps[0] <= frameAt) {
      const tap = new PointerEvent('pointerdown', { bubbles: true })
      track.dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: taps.shift() }))
    }
    lastFrameAt = frameAt
    requestAnimationFrame(look)
  }
  requestAnimationFrame(look)
}

/** Goes for the best seats, the first to vanish first, at `timesMs` after the sale has come on the screen. */
export function rush({ timesMs }) {
  let [wasOpen, grabs] = [false, []]

  function look(frameAt) {
    const hall = document.querySelector('[data-testid="hall"][data-open="true"]')
    if (hall && !wasOpen) {
      const seats = [...hall.children].sort(
        ({ dataset: one }, { dataset: other }) => other.grade - one.grade || one.goneMs - other.goneMs,
      )
      grabs = timesMs.map((ms, nth) => ({ seat: seats[nth], at: frameAt + ms }))
    }
    wasOpen = hall !== null
    while (wasOpen && grabs[0]?.at <= frameAt) {
      const { seat, at } = grabs.shift()
      const tap = new PointerEvent('pointerdown', { bubbles: true })
      seat.dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: at }))
    }
    requestAnimationFrame(look)
  }
  requestAnimationFrame(look)
}
