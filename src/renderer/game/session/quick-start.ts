import { until } from '@vueuse/core'
import type { Failure } from './host-connection'
import { useMatch } from './match-store'
import { useScreen } from './screen'

const CEREMONY_MS = 2000

/** Keeps the open screen in sight from `start` until the table is set, so that no lobby flashes by. */
export async function quickStart(start: () => Promise<Failure | null>): Promise<Failure | null> {
  const [match, screen] = [useMatch(), useScreen()]
  if (screen.quickStart) return null
  screen.quickStart = true
  const failure = await start()
  if (!failure) await until(() => match.latest).toBeTruthy({ timeout: CEREMONY_MS })
  screen.quickStart = false
  return failure
}
