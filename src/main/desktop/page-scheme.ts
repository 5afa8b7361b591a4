import { app, protocol } from 'electron'
import { lookup } from 'mrmime'
import { readFileSync } from 'node:fs'
import { contentSecurityPolicy } from '../host/content-policy'
import { PAGE_URL, pageFile } from './page-file'

const SCHEME = new URL(PAGE_URL).protocol.slice(0, -1)

/** A file that has been answered still needs this thread for a moment, to reach the page. */
const HANDOVER_MS = 15

/**
 * A standard scheme has an origin, and so storage and workers. It is not marked secure: from a secure page, ws:// to
 * another computer would be blocked as mixed content. Must be called before the app is ready.
 */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, codeCache: true } }])
  // Where Chromium has these checks on, only a secure page may even ask to reach the local network.
  const disabled = [app.commandLine.getSwitchValue('disable-features'), 'LocalNetworkAccessChecks']
  app.commandLine.appendSwitch('disable-features', disabled.filter(Boolean).join())
}

/** Resolves shortly after the page has got its script. */
export function servePage(webRoot: string): Promise<void> {
  // The window may join a host at any address, and may fetch nothing.
  const headers = { 'Content-Security-Policy': contentSecurityPolicy('ws:'), 'X-Content-Type-Options': 'nosniff' }
  return new Promise((scriptServed) => {
    protocol.handle(SCHEME, ({ url }) => {
      const file = pageFile(webRoot, url)
      const data = file && readIfThere(file)
      if (!file || !data) return new Response('Not found', { status: 404, headers })
      if (file.endsWith('.js')) setTimeout(scriptServed, HANDOVER_MS)
      return new Response(data, { headers: { ...headers, 'Content-Type': lookup(file) ?? 'application/octet-stream' } })
    })
  })
}

function readIfThere(file: string) {
  try {
    return readFileSync(file)
  } catch {
    return null
  }
}
