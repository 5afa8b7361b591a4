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
    const pictures = (index ?? []).filter((picture) => picture.group !== group)
    if (bytes && pictures.length >= LIMITS.pictures) return 'tooManyPictures'
    // An index that cannot be read may be a newer app's, so its pictures are kept.
    if (!index) renameSync(this.folder, `${this.folder}-unreadable-${Date.now()}`)
    if (bytes) {
      pictures.push({ group, hash: hashOf(bytes) })
      writeWhole(join(this.folder, `${hashOf(bytes)}.jpg`), bytes)
    }
    writeWhole(join(this.folder, INDEX), JSON.stringify({ version: 1, pictures }))
    this.known = pictures
    const used = new Set(pictures.map(({ hash }) => `${hash}.jpg`))
    const stored = filesIn(this.folder, '.jpg').filter((file) => /^[0-9a-f]{64}\./.test(file))
    for (const file of stored) if (!used.has(file)) removeFile(join(this.folder, file))
  }

  private readIndex(): Listed | null {
    const text = this.contentOf(INDEX)?.toString()
    try {
      return text === undefined ? [] : indexSchema.parse(JSON.parse(text)).pictures
    } catch {
      return null
    }
  }

  private contentOf(file: string): Buffer | undefined {
    const path = join(this.folder, file)
    return existsSync(path) ? readFileSync(path) : undefined
  }
}
