import { vi } from 'vitest'

/** Node has a Blob but no FileReader. */
class Utf8FileReader {
  async readAsText(file) {
    this.result = await file.text()
    this.onloadend()
  }
}

/** A record as a file that the page can read. */
export function fileOf(record) {
  vi.stubGlobal('FileReader', Utf8FileReader)
  return new Blob([JSON.stringify(record)])
}
