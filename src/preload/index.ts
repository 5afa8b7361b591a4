import { contextBridge, ipcRenderer } from 'electron'
import type { DesktopBridge, MenuAction } from '../protocol/desktop-bridge'
import type { Link } from '../protocol/links'

/** Each channel is named after its method. A refused call becomes an error in the page, and so reaches the log. */
function call<Answer>(channel: keyof DesktopBridge, value?: unknown): Promise<Answer> {
  return ipcRenderer.invoke(channel, value)
}

const bridge: DesktopBridge = {
  ownHost: () => call('ownHost'),
  showWindow: () => void call('showWindow'),
  setLanguage: (language) => void call('setLanguage', language),
  setInGame: (inGame) => void call('setInGame', inGame),
  requestAttention: () => void call('requestAttention'),
  toggleFullScreen: () => void call('toggleFullScreen'),
  copyText: (text) => void call('copyText', text),
  openInBrowser: (invitation) => void call('openInBrowser', invitation),
  onMenu(listener) {
    ipcRenderer.on('onMenu', (_, action: MenuAction) => listener(action))
  },
  onLink(listener) {
    async function takeLink() {
      const link = await call<Link | null>('onLink')
      if (link) listener(link)
    }
    ipcRenderer.on('onLink', takeLink)
    void takeLink()
  },
}

contextBridge.exposeInMainWorld('desktop', bridge)
