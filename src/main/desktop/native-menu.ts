import { app, dialog, Menu, shell, type BrowserWindow } from 'electron'
import type { AppState } from './app-state'
import { editItems, menuTemplate } from './menu-template'

export function showMenu(state: AppState, dataDir: string, window: () => BrowserWindow): void {
  const { texts } = state
  const template = menuTemplate(
    { ...state, mac: process.platform === 'darwin' },
    {
      tellPage: (action) => window().webContents.send('onMenu', action),
      showDataFolder: () => void shell.openPath(dataDir),
      showAbout: () =>
        void dialog.showMessageBox(window(), {
          title: texts.about,
          message: `${app.name} ${app.getVersion()}`,
          detail: texts.aboutDetail,
        }),
    },
  )
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

/** A right click in a text field offers to paste, which is how many people enter a link. */
export function offerEditMenu(window: BrowserWindow, state: AppState): void {
  window.webContents.on('context-menu', (_, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(editItems(state.texts)).popup({ window })
  })
}
