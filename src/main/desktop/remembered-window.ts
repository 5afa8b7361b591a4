import { screen, type BrowserWindow } from 'electron'
import { readFileSync, writeFileSync } from 'node:fs'
import type { Log } from '../host/log-file'
import { placeWindow, readWindowState, storeWindowState, type WindowState } from './window-state'

const SETTLE_MS = 500

export function recallWindow(file: string): WindowState {
  const stored = readStored(file)
  const displays = screen.getAllDisplays().map((display) => display.workArea)
  const bounds = placeWindow(stored?.bounds, screen.getPrimaryDisplay().workArea, displays)
  return { maximized: false, fullScreen: false, ...stored, bounds }
}

function readStored(file: string): WindowState | null {
  try {
    return readWindowState(readFileSync(file, 'utf8'))
  } catch {
    return null
  }
}

/** Stores every change once it has settled, because no event is sure to come when the system shuts down. */
export function rememberWindow(window: BrowserWindow, file: string, opened: WindowState, log: Log): void {
  let { bounds } = opened
  let timer: NodeJS.Timeout | undefined

  function store() {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isMinimized()) return
    const mode = { maximized: window.isMaximized(), fullScreen: window.isFullScreen() }
    if (!mode.maximized && !mode.fullScreen) bounds = window.getBounds()
    try {
      writeFileSync(file, storeWindowState({ bounds, ...mode }))
    } catch (error) {
      log('The size of the window could not be stored', error)
    }
  }

  function storeSoon() {
    clearTimeout(timer)
    timer = setTimeout(store, SETTLE_MS)
  }

  window.on('resize', storeSoon).on('move', storeSoon).on('close', store)
}
