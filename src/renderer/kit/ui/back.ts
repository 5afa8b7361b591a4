import { shallowReactive, toValue, watch, type WatchSource } from 'vue'

/** What Back can close, the topmost last. */
const layers = shallowReactive<(() => void)[]>([])

/** How many entries this page had added to the history when last seen, and the address that they all should show. */
let known = { depth: 0, address: '' }
let listening = false

function depthOfEntry(): number | undefined {
  return (history.state as { depth?: number } | null)?.depth
}

function remember(): void {
  known = { depth: depthOfEntry() ?? 0, address: location.href }
}

/**
 * Sees that there is an entry to go back from for each layer. An entry outlives its layer and is used again, since
 * going back by script would call off any navigation that the closing began.
 */
function addEntries(): void {
  if (layers.length > 0 && depthOfEntry() === undefined) history.replaceState({ depth: 0 }, '')
  for (let depth = (depthOfEntry() ?? 0) + 1; depth <= layers.length; depth++) history.pushState({ depth }, '')
  remember()
}

function onTravel(): void {
  const depth = depthOfEntry()
  // An entry without a depth is a link that was opened in this tab.
  if (depth === undefined) return addEntries()
  const wentBack = depth < known.depth
  replaceAddress(known.address)
  if (!wentBack) return
  if (layers.length === 0) return history.go(-depth - 1)
  for (const close of layers.slice(Math.min(depth, layers.length - 1)).reverse()) close()
}

/** Changes what the address bar shows, so that Back does not bring the old address with it. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, '', address)
  remember()
}

export function somethingIsOpen(): boolean {
  return layers.length > 0
}

/** While `isOpen`, the browser's Back calls `close` and stays on the page. What was opened last closes first. */
export function closeOnBack(isOpen: WatchSource<unknown>, close: () => void): void {
  if (!listening && !window.desktop) {
    listening = true
    remember()
    window.addEventListener('popstate', onTravel)
    window.addEventListener('pagehide', () => (known.depth = 0))
  }
  watch(
    () => Boolean(toValue(isOpen)),
    (open, _before, onCleanup) => {
      if (!open) return
      layers.push(close)
      onCleanup(() => layers.splice(layers.lastIndexOf(close), 1))
      // By then, a layer that this one replaces has gone.
      if (listening) queueMicrotask(addEntries)
    },
    { immediate: true },
  )
}
