import { app, clipboard, Menu, shell } from 'electron'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { webLink } from '../../protocol/links'
import type { Log } from '../host/log-file'
import { receiveLinks } from './app-links'
import type { AppState } from './app-state'
import { askBeforeClosing } from './close-guard'
import { bringToFront, keepTimersInBackground, openGameWindow, requestAttention } from './game-window'
import type { LaunchOptions } from './launch-options'
import { hideMenuInFullScreen, offerEditMenu, showMenu } from './native-menu'
import { startOwnHost } from './own-host'
import { answerPage } from './page-calls'
import { declarePageScheme, servePage } from './page-scheme'
import { quitCleanly } from './quitting'
import { textsFor } from './texts'

const WEB_ROOT = join(__dirname, '..', 'renderer')
const LONGEST_HOST_DELAY_MS = 1000

/** Opens the window and starts the host beside it. Rejects if either cannot be done. */
export async function runApp(options: LaunchOptions, log: Log): Promise<void> {
  const state: AppState = { texts: textsFor(app.getPreferredSystemLanguages()), inGame: false, hosting: false }
  const updateMenu = (): void => showMenu(state, options.dataDir, window)
  const takeLink = receiveLinks(async () => {
    await app.whenReady()
    if (window.isDestroyed()) return
    bringToFront(window)
    window.webContents.send('onLink')
  })
  declarePageScheme()
  keepTimersInBackground()

  // Otherwise Electron builds a default menu first.
  Menu.setApplicationMenu(null)
  await app.whenReady()
  const scriptServed = servePage(WEB_ROOT)
  const { window, reveal } = openGameWindow(options.dataDir, log)
  updateMenu()
  // This thread also serves the page's files, so the host loads while the page runs its script, and not before.
  const host = Promise.race([scriptServed, sleep(LONGEST_HOST_DELAY_MS)]).then(() =>
    startOwnHost(options, WEB_ROOT, state, log),
  )

  answerPage(window.webContents, {
    ownHost: async () => (await host).ownerLink,
    showWindow: reveal,
    setLanguage(language) {
      const texts = textsFor([language])
      if (texts === state.texts) return
      state.texts = texts
      updateMenu()
    },
    setInGame(inGame) {
      // Chromium stores the page's seat only after some seconds, and a crash before that would lose it.
      window.webContents.session.flushStorageData()
      if (inGame === state.inGame) return
      state.inGame = inGame
      updateMenu()
    },
    requestAttention: () => requestAttention(window),
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    copyText: (text) => clipboard.writeText(text),
    openInBrowser: (invitation) => shell.openExternal(webLink(invitation)),
    onLink: takeLink,
  })
  hideMenuInFullScreen(window)
  offerEditMenu(window, state)
  askBeforeClosing(window, state)
  // The dialog for an exported file would otherwise have a blob: address as its title.
  window.webContents.session.on('will-download', (_, item) =>
    item.setSaveDialogOptions({ title: state.texts.saveFile }),
  )
  quitCleanly(window, async () => (await host).close(), log)
  state.host = await host
}
