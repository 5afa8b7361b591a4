// A file has either its old or its new content, whenever the power goes.
import fs from 'node:fs'
import { writeFile, writeFileSync } from 'atomically'

/** How long a rename is tried again. On Windows a virus scanner may hold a new file for a moment. */
const HELD_MS = 250

interface Options {
  /** The file as it was read. If anything has changed it since, such as a sync tool, it is left alone. */
  over?: fs.Stats
  /** Becomes the new file's time. */
  savedAt?: number
}

class ChangedMeanwhile extends Error {}

/** Returns false if the file was left alone. */
export function writeWhole(path: string, content: string | Buffer, options: Options = {}): boolean {
  try {
    writeFileSync(path, undefined, filling(path, content, options))
    return true
  } catch (error) {
    if (error instanceof ChangedMeanwhile) return false
    throw error
  }
}

/** The rooms play on while it waits for the disk. */
export function writeWholeAsync(path: string, content: string | Buffer, savedAt?: number): Promise<void> {
  return writeFile(path, undefined, filling(path, content, { savedAt }))
}

/** Given the content, the library would take a short write on a full disk for a whole one. So Node fills its draft. */
function filling(path: string, content: string | Buffer, { over, savedAt }: Options) {
  function tmpCreated(draft: string): void {
    // Flushed here, so that nothing slow comes between the last look and the rename.
    fs.writeFileSync(draft, content, { flush: over !== undefined })
    if (savedAt !== undefined) fs.utimesSync(draft, savedAt / 1000, savedAt / 1000)
    if (over && !isUnchanged(path, over)) throw new ChangedMeanwhile()
  }
  return { mode: 0o600, timeout: HELD_MS, tmpCreated }
}

function isUnchanged(path: string, { ino, size, mtimeMs }: fs.Stats): boolean {
  const now = fs.statSync(path, { throwIfNoEntry: false })
  return now?.ino === ino && now.size === size && now.mtimeMs === mtimeMs
}
