const DOWNLOAD_GRACE_MS = 60_000

/** Hands a file to the player: a download in a browser, a save dialog in the desktop window. */
export function saveFile(name: string, content: BlobPart, type = 'application/json'): void {
  const url = URL.createObjectURL(new Blob([content], { type }))
  Object.assign(document.createElement('a'), { href: url, download: name }).click()
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_GRACE_MS)
}
