import { app } from 'electron'
import { APP_SCHEME, type Link } from '../../protocol/links'
import { linkAmong } from './launch-options'

/** Holds the latest `k-popoly://` link until the page takes it, since a link may come before the page is there. */
export function receiveLinks(onCalled: () => void): () => Link | null {
  let waiting = linkAmong(process.argv)

  function receive(args: string[]) {
    waiting = linkAmong(args) ?? waiting
    onCalled()
  }

  app.on('second-instance', (_, args) => receive(args))
  app.on('open-url', (event, url) => {
    event.preventDefault()
    receive([url])
  })
  // On Linux and macOS the package declares the scheme. A checkout must not take it from an installed app.
  if (app.isPackaged && process.platform === 'win32') app.setAsDefaultProtocolClient(APP_SCHEME)

  return () => {
    const link = waiting
    waiting = null
    return link
  }
}
