import fs from 'node:fs'
import { dirname } from 'node:path'

/** On Windows a virus scanner may hold a new file for a moment, and a rename then fails with one of these. */
const HELD = ['EPERM', 'EACCES', 'EBUSY']
const PAUSES_MS = [10, 30, 60, 150]

/** The file has either its old or its new content, whenever the power goes. */
export function writeWhole(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`
  fs.mkdirSync(dirname(path), { recursive: true })
  try {
    const file = fs.openSync(draft, 'w', 0o600)
    try {
      fs.writeFileSync(file, content)
      fs.fsyncSync(file)
    } finally {
      fs.closeSync(file)
    }
    renamePatiently(draft, path)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

function renamePatiently(from: string, to: string): void {
  for (const pauseMs of PAUSES_MS) {
    try {
      return fs.renameSync(from, to)
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs)
    }
  }
  fs.renameSync(from, to)
}
