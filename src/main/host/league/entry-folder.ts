import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type * as z from 'zod'
import type { Unreadable } from '../../../protocol/host-messages'
import { filesIn } from '../storage/files-in'
import { removeFile } from '../storage/remove-file'
import { writeWholeAsync } from '../storage/write-whole'

const ENDING = '.json'
const READ_AT_ONCE = 16

export interface EntryFormat<Entry> {
  name: string
  /** Each leads from one version to the next, the first from version 1. */
  migrations: ((older: Record<string, unknown>) => Record<string, unknown>)[]
  schema: z.ZodType<Entry>
}

/** A folder with one small file an entry, named by its id. A file that cannot be read costs only its own entry. */
export class EntryFolder<Entry extends { id: string }> {
  /** Goes up whenever an entry comes or goes. */
  edition = 0
  private readonly byId = new Map<string, Entry>()
  /** From each file that has been read or written to its entry's id. */
  private readonly idsByFile = new Map<string, string>()
  private readonly filesById = new Map<string, string>()
  private readonly problems = new Map<string, Unreadable['problem']>()

  constructor(
    private readonly folder: string,
    private readonly format: EntryFormat<Entry>,
  ) {}

  get entries(): Entry[] {
    return [...this.byId.values()]
  }

  get unreadable(): Unreadable[] {
    return Array.from(this.problems, ([file, problem]) => ({ file, problem }))
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id)
  }

  pathOf(id: string): string {
    return join(this.folder, this.fileOf(id))
  }

  /** Another instance may share the folder, and the owner may copy files into it. */
  async readNewFiles(): Promise<void> {
    const files = filesIn(this.folder, ENDING).filter((file) => !this.idsByFile.has(file))
    for (const file of this.problems.keys()) if (!files.includes(file)) this.problems.delete(file)
    while (files.length > 0) await Promise.all(files.splice(0, READ_AT_ONCE).map((file) => this.read(file)))
  }

  /** In memory only. */
  hold(entry: Entry): void {
    this.byId.set(entry.id, entry)
    this.edition += 1
  }

  async write(entry: Entry): Promise<void> {
    const file = this.fileOf(entry.id)
    const label = { format: this.format.name, version: this.format.migrations.length + 1 }
    await writeWholeAsync(join(this.folder, file), `${JSON.stringify({ ...label, ...entry })}\n`)
    this.idsByFile.set(file, entry.id)
    this.filesById.set(entry.id, file)
  }

  /** With every copy of its file, or it would be back at the next start. */
  delete(id: string): void {
    for (const [file] of [...this.idsByFile].filter(([, held]) => held === id)) {
      removeFile(join(this.folder, file))
      this.idsByFile.delete(file)
    }
    this.byId.delete(id)
    this.edition += 1
  }

  private fileOf(id: string): string {
    let file = this.filesById.get(id) ?? id + ENDING
    // An unreadable file of that name may be a newer app's, so it is left alone.
    while (this.problems.has(file)) file = `_${file}`
    return file
  }

  private async read(file: string): Promise<void> {
    const found = this.parse(await readFile(join(this.folder, file), 'utf8').catch(() => ''))
    if (typeof found === 'string') return void this.problems.set(file, found)
    this.problems.delete(file)
    this.idsByFile.set(file, found.id)
    if (this.byId.has(found.id)) return
    this.filesById.set(found.id, file)
    this.hold(found)
  }

  private parse(text: string): Entry | Unreadable['problem'] {
    const { name, migrations, schema } = this.format
    try {
      const stored = JSON.parse(text.trim()) as Record<string, unknown>
      const version = Number(stored.version)
      if (stored.format !== name) return 'damaged'
      if (version > migrations.length + 1) return 'tooNew'
      return schema.parse(migrations.slice(version - 1).reduce((older, migrate) => migrate(older), stored))
    } catch {
      return 'damaged'
    }
  }
}
