import { app, BrowserWindow, nativeTheme } from 'electron'
import { join } from 'node:path'
import type { Log } from '../host/log-file'
import { lockDown } from './lock-down'
import { keepPageLoaded } from './page-recovery'
import { recallWindow, rememberWindow } from './remembered-window'
import { SMALLEST_SIZE } from './window-state'

const STAGE_COLOUR = '#170a36'
const ICON_DELAY_MS = 1500
const LONGEST_HIDDEN_MS = 1000

/**
 * A minimised window still reconnects, and sounds "your turn", on time. `backgroundThrottling: false` would do that too,
 * but then the page never learns that it is hidden. Must be called before the app is ready.
 */
export function keepTimersInBackground(): void {
  app.commandLine.appendSwitch('disable-background-timer-throttling')
  app.commandLine.appendSwitch('disable-renderer-backgrounding')
}

/**
 * The window stays hidden until `reveal` is called, or for a second at most. A page that is on show must wait for the
 * graphics process to start before it can run its script, and a hidden one runs it meanwhile.
 */
export function openGameWindow(dataDir: string, log: Log): { window: BrowserWindow; reveal(): void } {
  // The title bar, menus and dialogs match the stage.
  nativeTheme.themeSource = 'dark'
  const stateFile = join(dataDir, 'window.json')
  const state = recallWindow(stateFile)
  const window = new BrowserWindow({
    ...state.bounds,
    minWidth: SMALLEST_SIZE.width,
    minHeight: SMALLEST_SIZE.height,
    title: app.name,
    show: false,
    paintWhenInitiallyHidden: false,
    backgroundColor: STAGE_COLOUR,
    webPreferences: {
      preload: join(__dirname, '..', 'preload', 'index.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  lockDown(window.webContents)
  keepPageLoaded(window.webContents, log)
  if (!app.isPackaged && process.platform !== 'darwin') showIconLater(window)

  let revealed = false
  function reveal() {
    if (revealed || window.isDestroyed()) return
    revealed = true
    if (state.maximized) window.maximize()
    window.show()
    if (state.fullScreen) window.setFullScreen(true)
    rememberWindow(window, stateFile, state, log)
  }
  setTimeout(reveal, LONGEST_HIDDEN_MS)
  return { window, reveal }
}

/** An installed app gets its icon from the system. A checkout decodes the large one, which must not delay the start. */
function showIconLater(window: BrowserWindow): void {
  const timer = setTimeout(() => window.setIcon(join(app.getAppPath(), 'build', 'icons', '128x128.png')), ICON_DELAY_MS)
  window.once('closed', () => clearTimeout(timer))
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
}

export function requestAttention(window: BrowserWindow): void {
  if (window.isFocused()) return
  if (app.dock) app.dock.bounce('informational')
  else window.flashFrame(true)
}
