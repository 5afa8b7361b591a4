import { powerSaveBlocker } from 'electron'
import type { Log } from '../host/log-file'
import type { AppState } from './app-state'
import type { LaunchOptions } from './launch-options'

/** Starts the host in this process. Its code is loaded only now, so that the window need not wait for it. */
export async function startOwnHost(options: LaunchOptions, webRoot: string, state: AppState, log: Log) {
  const { startHost } = await import('../host/host')
  const { port, bind, discovery, dataDir } = options
  let blocker: number | null = null

  function onHostingChange(hosting: boolean) {
    state.hosting = hosting
    if (blocker !== null) powerSaveBlocker.stop(blocker)
    // The display too: it may be a TV that shows the board while everyone plays from phones.
    blocker = hosting ? powerSaveBlocker.start('prevent-display-sleep') : null
  }

  return startHost({ port, bind, discovery, dataDir, webRoot, loopbackUntilShared: true, log, onHostingChange })
}
