import type { WebContents } from 'electron'
import { PAGE_URL } from './page-file'

/** Keeps the window on its own page, with no other window. The game needs no permission, so it gets none. */
export function lockDown(contents: WebContents): void {
  contents.on('will-navigate', (event, url) => {
    // The page may reload itself.
    if (url !== PAGE_URL) event.preventDefault()
  })
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))

  const { session } = contents
  session.setPermissionCheckHandler(() => false)
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  // The spell checker would download a dictionary.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}
