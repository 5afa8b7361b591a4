import { expect } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'
import { primary, resumeSave } from '../../test/e2e/browser/support/steps'
import { scratchFolder, spawnHost } from '../../test/support/host-process'
import { writeSavedGame } from '../../test/support/late-game'
import { givePictures, STANDARD_GROUPS } from '../../test/support/pictures'
import { cpuMs, memoryMb } from '../processes'
import { printRow } from '../report'
import { countFrames } from './frames'
import { onScreen, openEmptyWindow, openGame } from './windows'

const SETTLE_MS = 10_000
const WAITING_MS = 15_000
const WATCHED_MS = 40_000

const BOARDS = [
  { pictured: [], mostMemory: 1.6 },
  { pictured: STANDARD_GROUPS, mostMemory: 1.7 },
]

export const benchDesktop = () =>
  onScreen(async () => {
    for (const board of BOARDS) await measureLateGame(board)
  })

async function measureLateGame({ pictured, mostMemory }) {
  console.log(`With ${pictured.length} pictures:`)
  const empty = await openEmptyWindow(scratchFolder())
  await sleep(SETTLE_MS)
  const against = memoryMb(empty.pid)
  await empty.close()

  const dataDir = scratchFolder()
  if (pictured.length > 0) await storePictures(dataDir, pictured)
  writeSavedGame(dataDir)
  const { page, pid, close } = await openGame(dataDir)
  await resumeSave(page)
  await expect(page.locator('.ring .group-face.photo')).toHaveCount(pictured.length, { timeout: 60_000 })
  await playRound(page)
  await sleep(SETTLE_MS)
  const memory = { ours: memoryMb(pid), against, unit: 'MB', atMost: mostMemory }
  printRow('memory in a six-player late game / empty window', memory)

  const before = cpuMs(pid)
  await sleep(WAITING_MS)
  const ours = cpuMs(pid) - before
  printRow('CPU while waiting for a player / one core', { ours, against: WAITING_MS, unit: 'ms', atMost: 0.02 })

  const { screen, script } = await countFrames(page, async () => {
    for (const end = Date.now() + WATCHED_MS; Date.now() < end;) await playRound(page)
  })
  printRow('frames dropped on screen, CPU throttled 4 × / frames due', { ...screen, unit: '', atMost: 0.05 })
  printRow('frames missed by the main thread, likewise', { ...script, unit: '', atMost: 0.05 })
  await close()
}

/** They are there from an earlier day, as at a party. */
async function storePictures(dataDir, groups) {
  const host = await spawnHost({ dataDir })
  await givePictures(host.link, groups).finally(() => host.stop())
}

/** Plays the person's turn and waits for the five bots. It looks only now and then, to disturb the page little. */
async function playRound(page) {
  const nextAction = async () => {
    for (;;) {
      await sleep(700)
      const action = await page.evaluate(
        () => document.querySelector('[data-settled=true] [data-action]')?.dataset.action,
      )
      if (action && action !== 'wait') return action
    }
  }
  for (let action; action !== 'endTurn';) {
    action = await nextAction()
    await primary(page).evaluate((button) => button.click())
  }
  await nextAction()
}
