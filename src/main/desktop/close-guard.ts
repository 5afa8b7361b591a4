import { app, dialog, type BrowserWindow } from 'electron'
import type { AppState } from './app-state'

const KEEP_PLAYING = 0

/** Asks before the window closes during a game. The question is asynchronous, so the host plays on behind it. */
export function askBeforeClosing(window: BrowserWindow, state: AppState): void {
  let asking = false
  window.on('close', async (event) => {
    if (!state.inGame) return
    event.preventDefault()
    if (asking) return
    asking = true
    const { texts } = state
    if (window.isMinimized()) window.restore()
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      title: app.name,
      message: texts.closeQuestion,
      detail: state.hosting ? texts.closeAsHost : texts.closeAsGuest,
      buttons: [texts.keepPlaying, texts.closeAnyway],
      defaultId: KEEP_PLAYING,
      cancelId: KEEP_PLAYING,
      noLink: true,
    })
    asking = false
    if (response !== KEEP_PLAYING) window.destroy()
  })
}
