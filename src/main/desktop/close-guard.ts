import { app, dialog, type BrowserWindow } from 'electron'
import type { Host } from '../host/host'
import type { AppState } from './app-state'

const STAY = 0
const CLOSE = 1

/**
 * Asks before the window closes during a game, or with something that has not reached the disk. The question is
 * asynchronous, so the host plays on behind it.
 */
export function askBeforeClosing(window: BrowserWindow, state: AppState): void {
  let asking = false

  async function ask(message: string, detail: string, buttons: string[]): Promise<number> {
    const question = { title: app.name, message, detail, buttons, defaultId: STAY, cancelId: STAY, noLink: true }
    return (await dialog.showMessageBox(window, { type: 'question', ...question })).response
  }

  async function mayClose(): Promise<boolean> {
    const { texts, host, hosting } = state
    if (host?.unwritten()) return mayLeaveUnwritten(host, texts.unsavedDetail)
    const detail = hosting ? texts.closeAsHost : texts.closeAsGuest
    return (await ask(texts.closeQuestion, detail, [texts.keepPlaying, texts.closeAnyway])) === CLOSE
  }

  async function mayLeaveUnwritten(host: Host, detail: string): Promise<boolean> {
    const { texts } = state
    const offer = host.unwritten()?.games ? [texts.exportAndClose] : []
    const answer = await ask(texts.unsavedQuestion, detail, [texts.keepOpen, texts.closeUnsaved, ...offer])
    if (answer === STAY || answer === CLOSE) return answer === CLOSE
    const picked = await dialog.showOpenDialog(window, { title: texts.exportTo, properties: ['openDirectory'] })
    const [folder] = picked.filePaths
    if (!folder) return false
    return host.exportUnwritten(folder).then(
      () => true,
      () => mayLeaveUnwritten(host, texts.exportFailed),
    )
  }

  window.on('close', async (event) => {
    if (!state.inGame && !state.host?.unwritten()) return
    event.preventDefault()
    if (asking) return
    asking = true
    if (window.isMinimized()) window.restore()
    if (await mayClose().finally(() => (asking = false))) window.destroy()
  })
}
