import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import type { Access } from '../../../protocol/room-view'
import { OWNER_DEVICE } from '../seats/seating'
import { newId, newPin } from '../secrets'
import type { Boards } from '../storage/boards'
import type { Journal } from '../storage/journal'
import type { SavedGame } from '../storage/journal-format'
import type { RoomFiles, StoredRoom } from '../storage/room-files'
import type { Alarm } from '../time/clock'
import type { Connection } from '../web/connection'
import { type Closing, Room, type RoomServices } from './room'
import { emptyRoom, roomAround, withNewsIn } from './stored-form'

const HOUR_MS = 60 * 60_000

/** For this long after its end, a game's players may still be trying to come back for the result. */
const FRESH_RESULT_MS = HOUR_MS

/** A lobby lasts the evening. Nobody wants yesterday's to open by itself. */
const LOBBY_LIFE_MS = 12 * HOUR_MS

interface Services extends Omit<RoomServices, 'onChange' | 'unusedPin'> {
  roomFiles: RoomFiles
  boards: Boards
}

/** The rooms that are open on this host, and the way back into those that are stored. */
export class Rooms {
  private readonly open = new Map<string, Room>()
  private readonly emptyAlarms = new Map<Room, Alarm>()

  constructor(
    private readonly services: Services,
    private readonly onChange: () => void,
  ) {}

  get all(): Room[] {
    return [...this.open.values()]
  }

  find(id: string): Room | undefined {
    return this.open.get(id)
  }

  holding(connection: Connection): Room | undefined {
    for (const room of this.open.values()) if (room.connections.deviceOf(connection)) return room
  }

  playing(file: string): Room | undefined {
    return this.all.find((room) => room.referee?.match.journal.file === file)
  }

  create(access: Access): Room | Refusal {
    return this.add(emptyRoom(newId(), access, this.unusedPin()), null)
  }

  /** At the host's start: lobbies open by themselves, and the files of rooms that nobody can return to go. */
  reopenLobbies(): void {
    const { roomFiles, saves } = this.services
    for (const { room, ageMs } of roomFiles.readAll()) {
      const hasGameToContinue = room.game?.isOver === false && saves.stillHas(room.game.file)
      if (ageMs > LOBBY_LIFE_MS && !hasGameToContinue) roomFiles.open(room.id)?.delete()
      else if (!room.game && !room.dismissed) this.add(room, null)
    }
    this.followBoards()
  }

  /** A lobby plays its board as it now is. One that has been deleted stays as it was. */
  followBoards(): void {
    for (const room of this.all.filter(({ phase }) => phase === 'lobby')) {
      room.change(() => (room.board = this.services.boards.find(room.board.id) ?? room.board))
    }
  }

  /** The room comes back under its old id and pin, which is what its players' devices keep asking for. */
  resume(file: string): Promise<Room | Refusal> {
    return this.services.saves.tasks.inTurn(file, () => this.resumeNow(file))
  }

  /** Whether it is of any use to wait for a room that is not open. */
  async mayOpenAgain(id: string): Promise<boolean> {
    const { roomFiles, saves } = this.services
    const { room, ageMs = 0 } = roomFiles.read(id) ?? {}
    if (!room || room.dismissed) return saves.hasUnfinishedGameIn(id)
    if (!room.game) return true
    const isAwaited = !room.game.isOver || ageMs < FRESH_RESULT_MS
    return (isAwaited && saves.stillHas(room.game.file)) || saves.hasUnfinishedGameIn(id)
  }

  close(room: Room, cause: Closing): void {
    this.open.delete(room.id)
    this.stopWatching(room)
    room.close(cause)
    this.onChange()
  }

  private async resumeNow(file: string): Promise<Room | Refusal> {
    const running = this.playing(file)
    if (running) return running
    const opened = await this.services.saves.open(file)
    if (typeof opened === 'string') return opened
    const { journal, ageMs } = opened
    const room = this.add(this.storedRoomFor(journal.saved, ageMs), journal)
    if (typeof room === 'string') journal.close()
    return room
  }

  private storedRoomFor(saved: SavedGame, saveAgeMs: number): StoredRoom {
    const { room, ageMs = Infinity } = this.services.roomFiles.read(saved.room.id) ?? {}
    const own = room?.game?.id === saved.header.game.id ? room : undefined
    const hasMovedOn = this.open.has(saved.room.id) || (room && !own)
    const isOnlyToLookAt = saved.state.outcome && (hasMovedOn || Math.min(ageMs, saveAgeMs) > FRESH_RESULT_MS)
    // A finished game's save says nothing of what has happened in the room since.
    if (own && !saved.state.outcome) return withNewsIn(saved, own)
    if (!isOnlyToLookAt) return own ?? roomAround(saved)
    const players = saved.room.players.map((player) => ({ ...player, device: player.device && OWNER_DEVICE }))
    return roomAround({
      ...saved,
      room: { ...saved.room, id: newId(), access: 'solo', pin: this.unusedPin(), players },
    })
  }

  private add(stored: StoredRoom, journal: Journal | null): Room | Refusal {
    const namesake = this.open.get(stored.id)
    if (namesake?.referee) return 'saveInUse'
    // A crash just as a game begins leaves both its save and its lobby.
    if (namesake) this.close(namesake, 'replaced')
    if (!this.makeSpace()) return 'tooManyRooms'
    const file = this.services.roomFiles.open(stored.id)
    if (!file) return 'saveInUse'
    if (stored.settings.access !== 'solo') this.services.network.refreshAdapters()
    const services = {
      ...this.services,
      unusedPin: () => this.unusedPin(),
      onChange: (room: Room) => this.review(room),
    }
    const room = new Room(stored, journal, file, services)
    this.open.set(room.id, room)
    return room
  }

  private review(room: Room): void {
    const awaitsPlayers = room.phase === 'playing' && room.settings.access !== 'solo'
    if (!room.connections.isEmpty || awaitsPlayers) {
      this.stopWatching(room)
    } else if (!this.emptyAlarms.has(room)) {
      const { hostClock, timing } = this.services
      const alarm = hostClock.alarm(() => this.close(room, 'done'))
      alarm.set(hostClock.ms + timing.emptyRoomMs)
      this.emptyAlarms.set(room, alarm)
    }
    this.onChange()
  }

  private stopWatching(room: Room): void {
    this.emptyAlarms.get(room)?.set(Infinity)
    this.emptyAlarms.delete(room)
  }

  /** At the limit an empty room gives way. A game in it stays saved. */
  private makeSpace(): boolean {
    const spare = this.all.find((room) => room.connections.isEmpty)
    if (this.open.size >= LIMITS.rooms && spare) this.close(spare, 'done')
    return this.open.size < LIMITS.rooms
  }

  private unusedPin(): string {
    const pin = newPin()
    return this.all.some((room) => room.access.pin === pin) ? this.unusedPin() : pin
  }
}
