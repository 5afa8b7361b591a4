import { existsSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { webLink } from '../../protocol/links'
import { defaultDataDir } from '../host/default-data-dir'
import { startHost } from '../host/host'
import { createLog } from '../host/log-file'
import type { HostFlags } from './commands/host'
import { stopOnSignal } from './stop-on-signal'
import { UsageError } from './usage-error'

/** The build keeps all of the Node side in one folder, beside the page's. */
const WEB_ROOT = join(__dirname, '..', 'renderer')

const LISTEN_FAILURES: Record<string, string> = {
  EADDRNOTAVAIL: 'this computer does not have that address',
  EADDRINUSE: 'that port and the ones after it are taken',
  EACCES: 'that port needs an administrator',
}

export async function runHost({ port, bind, discovery, open, data }: HostFlags): Promise<void> {
  const dataDir = resolve(data ?? defaultDataDir())
  checkDataDir(dataDir)
  const log = createLog(dataDir)
  const host = await startHost({ port, bind, discovery, dataDir, webRoot: WEB_ROOT, log }).catch(
    ({ code = '', message }: NodeJS.ErrnoException) => {
      throw new UsageError(
        `Cannot listen on ${bind ?? '127.0.0.1'}, port ${port}: ${LISTEN_FAILURES[code] ?? message}.`,
      )
    },
  )
  // One room's fault must not end the evening for all.
  process.on('uncaughtException', (error) => log('Unexpected error', error))
  stopOnSignal(host)

  const link = webLink(host.ownerLink)
  console.log(link)
  console.error("That link is the owner's: keep it to yourself. Invite others from the lobby. Ctrl+C stops the host.")
  if (open) await openInBrowser(link).catch((error) => log('Could not open a browser', error))
}

/** The folder need not exist yet, but the nearest part of its path that does must be a folder. */
function checkDataDir(path: string): void {
  if (!existsSync(path)) return dirname(path) === path ? undefined : checkDataDir(dirname(path))
  if (!statSync(path).isDirectory()) throw new UsageError(`--data: ${path} is a file, not a folder.`)
}

async function openInBrowser(link: string): Promise<void> {
  const { default: open } = await import('open')
  await open(link)
}
