import fs from 'node:fs'
import { basename, join } from 'node:path'
import * as z from 'zod'
import { boardSchema } from '../../../engine/board/board'
import { houseRulesSchema } from '../../../engine/house-rules'
import { listOf } from '../../../engine/list-schema'
import { accessSchema, botsAloneSchema, idSchema, speedSchema, turnSecondsSchema } from '../../../protocol/room-view'
import { storedCrowdSchema } from '../crowd/crowd'
import type { Log } from '../log-file'
import { claimSchema } from '../seats/claims'
import { seatedSchema } from '../seats/seating'
import { FileLock } from './file-lock'
import { filesIn } from './files-in'
import { removeFile } from './remove-file'
import { writeWhole } from './write-whole'
import { Writing } from './writing'

const LABEL = { format: 'k-popoly-room', version: 1 } as const
const ENDING = '.json'

const settingsSchema = z.object({
  access: accessSchema,
  /** The owner's choice of network address for the invite. */
  address: z.string().nullable(),
  rules: houseRulesSchema,
  pace: speedSchema,
  turnSeconds: turnSecondsSchema,
  paused: z.boolean(),
})

const roomAccessSchema = z.object({
  pin: z.string(),
  /** Devices that the owner has removed, and whether one of them knows the pin. */
  removed: listOf(z.string()),
  pinIsKnown: z.boolean(),
})

const storedRoomSchema = z.object({
  id: idSchema,
  settings: settingsSchema,
  door: roomAccessSchema,
  seats: listOf(seatedSchema),
  claims: listOf(claimSchema),
  /** Null in the lobby. */
  game: z.object({ id: idSchema, file: z.string(), isOver: z.boolean(), botsAlone: botsAloneSchema }).nullable(),
  /** It was closed with nothing left to continue. The file stays a while, so that no earlier game reopens the room. */
  dismissed: z.boolean(),
  board: boardSchema,
  /** The device that may start, pause and rematch. */
  remote: z.string().optional(),
  /** No room is lost over its guessing scores. */
  crowd: storedCrowdSchema.optional().catch(undefined),
})

const labelledSchema = storedRoomSchema.extend({ format: z.literal(LABEL.format), version: z.literal(LABEL.version) })

export type Settings = z.infer<typeof settingsSchema>
export type StoredAccess = z.infer<typeof roomAccessSchema>
export type StoredRoom = z.infer<typeof storedRoomSchema>

/** The folder of rooms, one small JSON file each. */
export class RoomFiles {
  constructor(
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  /** A file that is damaged, or from a newer app, counts as none: a game still opens from its save alone. */
  read(id: string): { room: StoredRoom; ageMs: number } | undefined {
    try {
      const path = this.pathOf(id)
      const room = labelledSchema.parse(JSON.parse(fs.readFileSync(path, 'utf8').trim()))
      return room.id === id ? { room, ageMs: Date.now() - fs.statSync(path).mtimeMs } : undefined
    } catch {
      return undefined
    }
  }

  readAll(): { room: StoredRoom; ageMs: number }[] {
    return filesIn(this.folder, ENDING).flatMap((file) => this.read(basename(file, ENDING)) ?? [])
  }

  /** Null while another instance has the room open. */
  open(id: string): RoomFile | null {
    const lock = new FileLock(this.pathOf(id))
    try {
      if (!lock.take()) return null
    } catch {
      // A disk that cannot be written to stops no game. The room says so, and keeps trying.
    }
    return new RoomFile(this.pathOf(id), lock, this.log)
  }

  private pathOf(id: string): string {
    return join(this.folder, id + ENDING)
  }
}

/** One open room's file. */
export class RoomFile {
  private readonly writing: Writing
  private content = ''

  constructor(
    private readonly path: string,
    private readonly lock: FileLock,
    log: Log,
  ) {
    this.writing = new Writing(basename(path), log)
  }

  get failing(): boolean {
    return this.writing.failing
  }

  /** Returns whether the room differs from the last that it was given. */
  keep(room: StoredRoom): boolean {
    const content = `${JSON.stringify({ ...LABEL, ...room })}\n`
    if (content === this.content) return false
    this.content = content
    this.catchUp()
    return true
  }

  /** Writes the room unless the file already says just that. */
  catchUp(): void {
    this.writing.attempt(() => {
      this.lock.hold()
      const found = fs.existsSync(this.path) && fs.readFileSync(this.path, 'utf8')
      if (found !== this.content) writeWhole(this.path, this.content)
    })
  }

  close(): void {
    this.catchUp()
    this.writing.finish(() => this.lock.release())
  }

  delete(): void {
    this.writing.finish(
      () => removeFile(this.path),
      () => this.lock.release(),
    )
  }
}
