// What was last found out about each save, so that a start need not read them all. It is only a cache: an entry
// counts while its file's stamp is the same, and whatever cannot be read here is read from the save.
import fs from 'node:fs'
import * as z from 'zod'
import { saveSummarySchema } from '../../../protocol/host-messages'
import { encodeLine, entryText } from './journal-format'
import { NEWLINE } from './journal-reader'
import { inSlices, type Steps } from './slices'
import { writeWholeAsync } from './write-whole'

const LABEL = { format: 'k-popoly-saves-index', version: 1 } as const

const labelSchema = z.object({ format: z.literal(LABEL.format), version: z.literal(LABEL.version) })

const knownSchema = z.object({ stamp: z.string(), game: z.string(), packed: z.boolean(), summary: saveSummarySchema })

export type KnownSave = z.infer<typeof knownSchema>

/** By file, in the order of the list. A line is read only when it is asked for. */
export type SaveIndex = Map<string, () => KnownSave | undefined>

export async function readIndex(path: string): Promise<SaveIndex> {
  const index: SaveIndex = new Map()
  try {
    const bytes = await fs.promises.readFile(path)
    let end = bytes.indexOf(NEWLINE)
    const label = JSON.parse(bytes.toString('utf8', 0, end)) as { files: string[] }
    labelSchema.parse(label)
    for (const file of label.files) {
      const from = end + 1
      const to = (end = bytes.indexOf(NEWLINE, from))
      if (to === -1) break
      index.set(file, () => readLine(bytes.toString('utf8', from, to), file))
    }
  } catch {
    // The saves themselves say the same.
  }
  return index
}

export async function writeIndex(path: string, saves: KnownSave[]): Promise<void> {
  await writeWholeAsync(path, await inSlices(encoding(saves)))
}

function readLine(line: string, file: string): KnownSave | undefined {
  const known = knownSchema.safeParse(JSON.parse(entryText(line) ?? 'null')).data
  return known?.summary.file === file ? known : undefined
}

function* encoding(saves: KnownSave[]): Steps<Buffer> {
  const lines = [Buffer.from(`${JSON.stringify({ ...LABEL, files: saves.map(({ summary }) => summary.file) })}\n`)]
  for (const known of saves) {
    lines.push(Buffer.from(encodeLine(known)))
    yield
  }
  return Buffer.concat(lines)
}
