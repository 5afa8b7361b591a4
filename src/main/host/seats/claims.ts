import * as z from 'zod'
import { LIMITS } from '../../../protocol/limits'
import type { Refusal } from '../../../protocol/refusals'
import { idSchema, nameSchema } from '../../../protocol/room-view'
import type { Match } from '../play/match'
import { newId, randomBelow } from '../secrets'
import { isConnected } from './seat-status'
import { OWNER_DEVICE, type Seated, type Seating } from './seating'

export const claimSchema = z.object({
  id: idSchema,
  player: idSchema,
  /** The device that asks. */
  device: z.string(),
  /** The device that held the seat when it asked. */
  holder: z.string(),
  /** Shown on the owner's screen and the asker's, which tells two new phones apart. */
  number: z.int(),
  name: nameSchema.optional(),
})

export type Claim = z.infer<typeof claimSchema>

/** Why this device cannot have that seat, even with the owner's leave. */
export function claimRefusal(player: Seated, device: string): Refusal | undefined {
  if (player.status.is === 'takenOut') return 'notPlaying'
  if (player.bot || player.device === device) return 'seatNotAway'
  if (isConnected(player.status) && !player.earlierDevices.includes(device)) return 'seatNotAway'
}

/** The requests for seats that the owner has yet to answer, at most one from each device. */
export class Claims {
  constructor(
    public all: Claim[],
    private readonly seating: Seating,
    private readonly match: () => Match | undefined,
  ) {}

  /** A bot's seat is for someone who has none, while the bot is in a game that is no stage of the career. */
  botSeatRefusal(bot: Seated, device: string): Refusal | undefined {
    const match = this.match()
    if (!match || match.info.stage || this.seating.heldBy(device).length > 0) return 'notNow'
    if (match.isOver) return 'gameOver'
    if (match.state.players[this.seating.players.indexOf(bot)]?.bankrupt) return 'noSuchPlayer'
  }

  /** Asking again changes nothing, so that it cannot void an answer that is on its way. */
  ask(player: Seated, device: string, name?: string): void {
    const asked = [player, ...this.seating.companionsOf(player)].map(({ id }) => id)
    if (this.all.some((claim) => claim.device === device && claim.name === name && asked.includes(claim.player))) return
    this.withdraw(device)
    const claim = { id: newId(), player: player.id, device, holder: player.device ?? '', number: this.unusedNumber() }
    this.all = [...this.all, { ...claim, ...(name && { name }) }].slice(-LIMITS.devicesPerRoom)
  }

  withdraw(device: string): void {
    this.all = this.all.filter((claim) => claim.device !== device)
  }

  dropLapsed(): void {
    this.all = this.all.filter((claim) => this.stands(claim))
  }

  /** A guest who comes back keeps their seat. The owner, who comes back from a mere reload, answers for themself. */
  private stands({ player: id, device, holder }: Claim): boolean {
    const player = this.seating.find(id)
    if (player?.bot) return !this.botSeatRefusal(player, device)
    if (player?.device !== holder) return false
    const refusal = claimRefusal(player, device)
    return !refusal || (refusal === 'seatNotAway' && holder === OWNER_DEVICE)
  }

  private unusedNumber(): number {
    const number = 10 + randomBelow(90)
    return this.all.some((claim) => claim.number === number) ? this.unusedNumber() : number
  }
}
