import { median } from '../../src/engine/median'
import { scratchFolder } from '../../test/support/host-process'
import { printRow } from '../report'
import { onScreen, openEmptyWindow, openGame } from './windows'

const LAUNCHES = 11

export const benchLaunch = () => onScreen(compareLaunches)

async function compareLaunches() {
  const contenders = [
    { open: openGame, ready: ['first-contentful-paint', 'host-connected'] },
    { open: openEmptyWindow, ready: ['first-contentful-paint'] },
  ].map((contender) => ({ ...contender, dataDir: scratchFolder(), times: [] }))
  for (let launch = 0; launch <= LAUNCHES; launch++) {
    for (const { open, ready, dataDir, times } of contenders) {
      const window = await open(dataDir)
      times.push(await window.msUntil(ready))
      await window.close()
    }
  }
  // The first launch makes the profile, and is not counted.
  const [ours, against] = contenders.map(({ times }) => median(times.slice(1)))
  printRow('launch to a usable start screen / empty window', { ours, against, unit: 'ms', atMost: 1.6 })
}
