import { setTimeout as sleep } from 'node:timers/promises'

/** Waits for a condition and gives its value. The limit only ends a run that hangs. */
export async function until(condition, what, limitMs = 120_000) {
  const deadline = performance.now() + limitMs
  while (performance.now() < deadline) {
    const value = await condition()
    if (value) return value
    await sleep(10)
  }
  throw new Error(`Gave up waiting for ${what}`)
}
