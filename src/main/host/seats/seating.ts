import * as z from 'zod'
import { namesToDraw } from '../../../engine/bots/cast'
import type { BotLevel } from '../../../engine/bots/levels'
import { listOf } from '../../../engine/list-schema'
import { MAX_PLAYERS, type Seat } from '../../../engine/state'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import type { Refusal } from '../../../protocol/refusals'
import { type Identity, identitySchema, type Token, TOKENS } from '../../../protocol/room-view'
import { newId, randomBelow } from '../secrets'
import { distinctName, isFormOf } from './distinct-name'
import { nextStatus, playsNextGame, type SeatEvent, seatStatusSchema } from './seat-status'

/** All of the owner's connections count as this one device. */
export const OWNER_DEVICE = 'owner'

const EARLIER_DEVICES_KEPT = 8

export const seatedSchema = identitySchema.extend({
  /** Null for a bot. */
  device: z.string().nullable(),
  /** The device at which its person sat down. Those who sat down together stay together. */
  firstDevice: z.string().nullable(),
  /** Those that held the seat before a handover, the latest last. */
  earlierDevices: listOf(z.string()),
  /** How often it has changed device, which tells whether the room's file or the save is the later. */
  handovers: z.int().optional(),
  status: seatStatusSchema,
})

export type Seated = z.infer<typeof seatedSchema>

export function newlySeated(holder: Identity & Pick<Seated, 'device'>): Seated {
  return { ...holder, firstDevice: holder.device, earlierDevices: [], status: { is: holder.bot ? 'bot' : 'here' } }
}

export function movedTo(player: Seated, device: string): Seated {
  // The owner only looks after the seats of others, and has no claim to them afterwards.
  const wasLookedAfter = player.device === OWNER_DEVICE && player.firstDevice !== OWNER_DEVICE
  const holder = player.device === null || wasLookedAfter ? [] : [player.device]
  const earlierDevices = [...player.earlierDevices, ...holder].filter((earlier) => earlier !== device)
  const handovers = (player.handovers ?? 0) + 1
  return { ...player, device, earlierDevices: earlierDevices.slice(-EARLIER_DEVICES_KEPT), handovers }
}

/** Who sits where, at which device and with which status. */
export class Seating {
  constructor(
    private seated: Seated[],
    private readonly gameMs: () => number,
  ) {}

  get players(): readonly Readonly<Seated>[] {
    return this.seated
  }

  at(seat: Seat): Readonly<Seated> {
    const player = this.seated[seat]
    if (!player) throw new RangeError(`Nobody sits in seat ${seat}`)
    return player
  }

  /** Those of these seats whose people have not come back since the game was continued. */
  notBack(seats: readonly Seat[]): Seat[] {
    return seats.filter((seat) => this.at(seat).status.is === 'awaited')
  }

  find(id: string): Seated | undefined {
    return this.seated.find((player) => player.id === id)
  }

  heldBy(device: string): Seated[] {
    return this.seated.filter((player) => player.device === device)
  }

  /** Whether the device holds a seat or once did. */
  knows(device: string): boolean {
    return this.seated.some((player) => player.device === device || player.earlierDevices.includes(device))
  }

  /** Whether someone at the device has a seat, and has neither left nor been taken out. */
  staysAt(device: string): boolean {
    return this.heldBy(device).some(({ status }) => playsNextGame(status))
  }

  /** The others who sat down at this player's screen, and are still at one device with them. */
  companionsOf(player: Seated): Seated[] {
    return this.heldBy(player.device ?? '').filter(
      (other) => other !== player && other.status.is !== 'takenOut' && other.firstDevice === player.firstDevice,
    )
  }

  note(event: SeatEvent, players: readonly Seated[]): void {
    for (const player of players) player.status = nextStatus(player.status, event, this.gameMs())
  }

  /** The old device's key no longer opens these seats, but it may ask for them back. */
  handOver(player: Seated, device: string): void {
    const moving = [player, ...this.companionsOf(player)]
    for (const each of moving) Object.assign(each, movedTo(each, device))
    this.note('handedOver', moving)
  }

  /** No key leads to the seat's new device, so it is empty until the owner hands it to someone. */
  free(player: Seated): void {
    player.device = `vacant ${player.id}`
    player.handovers = (player.handovers ?? 0) + 1
    this.note('freed', [player])
  }

  forget(device: string): void {
    for (const player of this.seated) player.earlierDevices = player.earlierDevices.filter((each) => each !== device)
  }

  sit(device: string, typedName: string, token: Token): Refusal | undefined {
    const name = cleanName(typedName)
    // A request that is sent again after a lost answer gets the same answer.
    if (this.heldBy(device).some((player) => player.token === token && isFormOf(name, player.name))) return
    if (this.seated.length >= MAX_PLAYERS) return 'roomFull'
    const refusal = nameRefusal(name) ?? this.tokenRefusal(token)
    if (refusal) return refusal
    this.seated.push(newlySeated({ id: newId(), name: this.distinct(name), token, bot: null, device }))
  }

  addBot(level: BotLevel, name = this.botName(level)): Refusal | undefined {
    // Bots take tokens from the end, since people tend to pick from the front.
    const token = TOKENS.findLast((candidate) => !this.tokenRefusal(candidate))
    if (!token || this.seated.length >= MAX_PLAYERS) return 'roomFull'
    this.seated.push(newlySeated({ id: newId(), name: this.distinct(name), token, bot: level, device: null }))
  }

  edit(player: Seated, change: { name?: string; token?: Token; bot?: BotLevel }): Refusal | undefined {
    if (change.bot && !player.bot) return 'notNow'
    const { token = player.token, bot = player.bot } = change
    const name = cleanName(change.name ?? (bot && bot !== player.bot ? this.botName(bot) : player.name))
    const badName = name === player.name ? null : nameRefusal(name)
    const refusal = badName ?? (token === player.token ? undefined : this.tokenRefusal(token))
    if (refusal) return refusal
    Object.assign(player, { name: this.distinct(name, player), token, bot })
  }

  remove(leaves: (player: Seated) => boolean): void {
    this.seated = this.seated.filter((player) => !leaves(player))
  }

  /** Whoever went first now goes last. */
  rotate(): void {
    this.seated = [...this.seated.slice(1), ...this.seated.slice(0, 1)]
  }

  shuffle(): void {
    const unplaced = [...this.seated]
    this.seated = this.seated.flatMap(() => unplaced.splice(randomBelow(unplaced.length), 1))
  }

  private tokenRefusal(token: Token): Refusal | undefined {
    return this.seated.some((player) => player.token === token) ? 'tokenTaken' : undefined
  }

  private distinct(name: string, bearer?: Seated): string {
    const others = this.seated.filter((player) => player !== bearer).map((player) => player.name)
    return distinctName(name, others)
  }

  private botName(level: BotLevel): string {
    const free = namesToDraw(level, (name) => this.distinct(name) === name)
    return free[randomBelow(Math.max(free.length, 1))] ?? this.distinct(level)
  }
}
