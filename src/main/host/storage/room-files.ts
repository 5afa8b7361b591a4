import fs from 'node:fs'
import { basename, join } from 'node:path'
import * as z from 'zod'
import { boardSchema } from '../../../engine/board/board'
import { houseRulesSchema } from '../../../engine/house-rules'
import { listOf } from '../../../engine/list-schema'
import { accessSchema, botsAloneSchema, idSchema, speedSchema, turnSecondsSchema } from '../../../protocol/room-view'
import { storedCrowdSchema } from '../crowd/crowd'
import { claimSchema } from '../seats/claims'
import { seatedSchema } from '../seats/seating'
import { FileLock } from './file-lock'
import { filesIn } from './files-in'
import { removeFile } from './remove-file'
import type { Unwritten } from './unwritten'
import { writeWhole } from './write-whole'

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
  /** Leaves out the shows that are against the clock. */
  calmShows: z.boolean().default(false),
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
  /** Those of the open rooms, and those that wait for the disk. */
  private readonly held = new Map<string, RoomFile>()

  constructor(
    private readonly folder: string,
    private readonly unwritten: Unwritten,
  ) {}

  /** A file that is damaged, or from a newer app, counts as none: a game still opens from its save alone. */
  read(id: string): { room: StoredRoom; ageMs: number } | undefined {
    try {
      const path = this.pathOf(id)
      const waiting = this.unwritten.has(path) ? this.held.get(id)?.content : undefined
      const room = labelledSchema.parse(JSON.parse(waiting ?? fs.readFileSync(path, 'utf8').trim()))
      return room.id === id ? { room, ageMs: waiting ? 0 : Date.now() - fs.statSync(path).mtimeMs } : undefined
    } catch {
      return undefined
    }
  }

  readAll(): { room: StoredRoom; ageMs: number }[] {
    return filesIn(this.folder, ENDING).flatMap((file) => this.read(basename(file, ENDING)) ?? [])
  }

  /** Null while another instance has the room open. */
  open(id: string): RoomFile | null {
    const waiting = this.held.get(id)
    waiting?.reopen()
    if (waiting) return waiting
    const lock = new FileLock(this.pathOf(id))
    try {
      if (!lock.take()) return null
    } catch {
      // A disk that cannot be written to stops no game. The room says so, and keeps trying.
    }
    const file = new RoomFile(this.pathOf(id), lock, this.unwritten, () => this.held.delete(id))
    this.held.set(id, file)
    return file
  }

  private pathOf(id: string): string {
    return join(this.folder, id + ENDING)
  }
}

/** One open room's file. */
export class RoomFile {
  content = ''
  private isClosing = false

  constructor(
    private readonly path: string,
    private readonly lock: FileLock,
    private readonly unwritten: Unwritten,
    private readonly onReleased: () => void,
  ) {}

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
    this.unwritten.attempt(this.path, () => {
      this.lock.hold()
      const found = fs.existsSync(this.path) && fs.readFileSync(this.path, 'utf8')
      if (found !== this.content) writeWhole(this.path, this.content)
      if (this.isClosing) this.release()
    })
  }

  /** Lets go of the file once it is written. */
  close(): void {
    this.isClosing = true
    this.catchUp()
  }

  reopen(): void {
    this.isClosing = false
  }

  delete(): void {
    this.unwritten.finish(this.path, () => removeFile(this.path))
    this.release()
  }

  private release(): void {
    this.unwritten.finish(this.path, () => this.lock.release(), this.onReleased)
  }
}
