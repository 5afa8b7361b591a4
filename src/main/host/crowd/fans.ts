import * as z from 'zod'
import { type Fan, fanSchema } from '../../../protocol/crowd'
import { LIMITS } from '../../../protocol/limits'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import type { Refusal } from '../../../protocol/refusals'
import { type Token, TOKENS } from '../../../protocol/room-view'
import type { Connections } from '../rooms/connections'
import { distinctName } from '../seats/distinct-name'
import type { Seated, Seating } from '../seats/seating'
import { newId } from '../secrets'

/** Korean snacks, which need no translation. */
const NICKNAMES = ['Mandu', 'Bingsu', 'Kimchi', 'Dalgona', 'Hotteok', 'Kimbap', 'Ramyeon', 'Yakgwa', 'Japchae', 'Tteok']

export const watcherSchema = fanSchema.omit({ seat: true }).extend({ device: z.string() })
type Watcher = z.infer<typeof watcherSchema>

/** What each device is called in the crowd: by its players, or else by a name of its own. */
export class Fans {
  constructor(
    public watchers: Watcher[],
    private readonly seating: Seating,
    private readonly connections: Connections,
  ) {}

  /** Undefined for a watcher who has not joined in. */
  idOf(device: string): string | undefined {
    const held = this.seating.heldBy(device)
    const own = held.find(({ firstDevice }) => firstDevice === device) ?? held[0]
    return (own ?? this.watcherAt(device))?.id
  }

  find(id: string): Fan | undefined {
    const player = this.seating.find(id)
    if (player) return this.fanFor(player)
    const watcher = this.watchers.find((each) => each.id === id)
    return watcher && { id, name: watcher.name, token: watcher.token, seat: null }
  }

  /** A watcher gets a nickname and a token the first time. */
  joinIn(device: string): string {
    return this.idOf(device) ?? this.addWatcher(device).id
  }

  rename(device: string, typed: string): Refusal | undefined {
    if (this.seating.heldBy(device).length > 0) return 'notNow'
    const name = cleanName(typed)
    const refusal = nameRefusal(name)
    if (refusal) return refusal
    const watcher = this.watcherAt(device) ?? this.addWatcher(device)
    watcher.name = distinctName(name, this.namesBut(watcher))
  }

  private watcherAt(device: string): Watcher | undefined {
    return this.watchers.find((watcher) => watcher.device === device)
  }

  private fanFor(player: Seated): Fan {
    const name = [player, ...this.seating.companionsOf(player)].map((each) => each.name).join(' & ')
    return { id: player.id, name, token: player.token, seat: this.seating.players.indexOf(player) }
  }

  private addWatcher(device: string): Watcher {
    if (this.watchers.length >= LIMITS.watchersRemembered) {
      const longestGone = this.watchers.find((watcher) => !this.connections.isHere(watcher.device))
      this.watchers = this.watchers.filter((watcher) => watcher !== longestGone)
    }
    const names = this.namesBut(undefined)
    const nickname = NICKNAMES.find((name) => !names.includes(name)) ?? 'Fan'
    const watcher = { id: newId(), device, name: distinctName(nickname, names), token: this.rarestToken() }
    this.watchers.push(watcher)
    return watcher
  }

  private namesBut(bearer: Watcher | undefined): string[] {
    return [...this.seating.players, ...this.watchers].filter((each) => each !== bearer).map(({ name }) => name)
  }

  private rarestToken(): Token {
    const everyone = [...this.seating.players, ...this.watchers]
    const uses = (token: Token): number => everyone.filter((each) => each.token === token).length
    return TOKENS.reduce((rarest, token) => (uses(token) < uses(rarest) ? token : rarest))
  }
}
