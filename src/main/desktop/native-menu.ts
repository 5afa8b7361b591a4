import { app, dialog, Menu, shell, type BrowserWindow } from 'electron'
import type { AppState } from './app-state'
import { editItems, menuTemplate } from './menu-template'

export function showMenu(state: AppState, dataDir: string, window: BrowserWindow): void {
  const { texts } = state
  const template = menuTemplate(
    { ...state, mac: process.platform === 'darwin' },
    {
      tellPage: (action) => window.webContents.send('onMenu', action),
      showDataFolder: () => void shell.openPath(dataDir),
      showAbout: () =>
        void dialog.showMessageBox(window, {
          title: texts.about,
          message: `${app.name} ${app.getVersion()}`,
          detail: texts.aboutDetail,
        }),
    },
  )
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  window.setMenuBarVisibility(!window.isFullScreen())
}

/** A new menu shows its bar even in full screen, so the bar's state is set here and not left to Electron. */
export function hideMenuInFullScreen(window: BrowserWindow): void {
  window.on('enter-full-screen', () => window.setMenuBarVisibility(false))
  // Right after this event, Electron puts back whatever state it had noted.
  window.on('leave-full-screen', () => setImmediate(() => window.isDestroyed() || window.setMenuBarVisibility(true)))
}

/** A right click in a text field offers to paste, which is how many people enter a link. */
export function offerEditMenu(window: BrowserWindow, state: AppState): void {
  window.webContents.on('context-menu', (_, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(editItems(state.texts)).popup({ window })
  })
}
