import { createHash } from 'node:crypto'
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { nameKey } from '../../../engine/league/name-key'
import { bareJpeg } from '../../../protocol/bare-jpeg'
import { picturesSchema } from '../../../protocol/host-messages'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { filesIn } from './files-in'
import { removeFile } from './remove-file'
import { writeWhole } from './write-whole'

const INDEX = 'index.json'
const indexSchema = z.object({ version: z.literal(1), pictures: picturesSchema })

type Listed = z.infer<typeof picturesSchema>

const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex')

/** The owner's pictures: a JPEG for each content hash, and an index of which group's name has which. */
export class Pictures {
  private known: Listed | undefined

  constructor(private readonly folder: string) {}

  get all(): Listed {
    return (this.known ??= this.readIndex() ?? [])
  }

  /** Undefined if its file is missing or damaged. */
  read(hash: string): Buffer | undefined {
    const bytes = this.contentOf(`${hash}.jpg`)
    return bytes && hashOf(bytes) === hash ? bytes : undefined
  }

  /** Null removes the group's picture. */
  set(name: string, bytes: Buffer | null): Refusal | undefined {
    const group = nameKey(name)
    if (bytes && bareJpeg(bytes)?.length !== bytes.length) return 'badPicture'
    const index = this.readIndex()
    const others = (index ?? []).filter((picture) => picture.group !== group)
    if (bytes && others.length >= LIMITS.pictures) return 'tooManyPictures'
    // An index that cannot be read may be a newer app's, so its pictures are kept.
    if (!index) renameSync(this.folder, `${this.folder}-unreadable-${Date.now()}`)
    this.known = index ?? []
    const pictures = bytes ? [...others, { group, hash: hashOf(bytes) }] : others
    try {
      if (bytes) writeWhole(join(this.folder, `${hashOf(bytes)}.jpg`), bytes)
      // On a full disk, that is what makes room for the index.
      else this.deleteAllBut(others)
      writeWhole(join(this.folder, INDEX), JSON.stringify({ version: 1, pictures }))
      this.known = pictures
    } finally {
      this.deleteAllBut(this.known)
    }
  }

  /** Also the draft of a picture, which a crash can leave behind. */
  private deleteAllBut(kept: Listed): void {
    const used = new Set(kept.map(({ hash }) => `${hash}.jpg`))
    const stored = filesIn(this.folder, '').filter((file) => /^[0-9a-f]{64}\.jpg/.test(file))
    for (const file of stored) if (!used.has(file)) removeFile(join(this.folder, file))
  }

  /** Null if it is damaged, or gone from beside its pictures. */
  private readIndex(): Listed | null {
    const text = this.contentOf(INDEX)?.toString()
    if (text === undefined) return filesIn(this.folder, '.jpg').length > 0 ? null : []
    try {
      return indexSchema.parse(JSON.parse(text)).pictures
    } catch {
      return null
    }
  }

  private contentOf(file: string): Buffer | undefined {
    const path = join(this.folder, file)
    return existsSync(path) ? readFileSync(path) : undefined
  }
}
