import { isAbsolute, join, relative } from 'node:path'
import { DESKTOP_ORIGIN } from '../../protocol/limits'

export const PAGE_URL = `${DESKTOP_ORIGIN}/`

export function isOwnPage(url: string): boolean {
  return url.startsWith(PAGE_URL)
}

/** The file of the built page that a URL means, or null if it points anywhere else. */
export function pageFile(webRoot: string, url: string): string | null {
  if (!isOwnPage(url)) return null
  try {
    const path = decodeURIComponent(new URL(url).pathname)
    const file = join(webRoot, path === '/' ? 'index.html' : path)
    const within = relative(webRoot, file)
    return within.startsWith('..') || isAbsolute(within) ? null : file
  } catch {
    return null
  }
}
