import * as z from 'zod'
import { type Fan, fanSchema } from '../../../protocol/crowd'
import { LIMITS } from '../../../protocol/limits'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import type { Refusal } from '../../../protocol/refusals'
import { nameSchema, type Token, TOKENS } from '../../../protocol/room-view'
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
  private readonly byDevice: Map<string, Watcher>

  constructor(
    watchers: Watcher[],
    private readonly seating: Seating,
    private readonly connections: Connections,
  ) {
    this.byDevice = new Map(watchers.map((watcher) => [watcher.device, watcher]))
  }

  get watchers(): Watcher[] {
    return [...this.byDevice.values()]
  }

  /** By id. */
  get all(): Map<string, Fan> {
    const players = this.seating.players.map((player) => this.fanFor(player))
    const watchers = this.watchers.map(({ id, name, token }) => ({ id, name, token, seat: null }))
    return new Map([...players, ...watchers].map((fan) => [fan.id, fan]))
  }

  /** Undefined for a watcher who has not joined in. */
  idOf(device: string): string | undefined {
    const held = this.seating.heldBy(device)
    const own = held.find(({ firstDevice }) => firstDevice === device) ?? held[0]
    return (own ?? this.byDevice.get(device))?.id
  }

  /** A watcher gets a nickname and a token the first time. */
  joinIn(device: string): string {
    return this.idOf(device) ?? this.addWatcher(device).id
  }

  /** The device is a watcher no longer. Returns the id that it goes on under. */
  takeSeat(device: string): string {
    const id = this.byDevice.get(device)?.id ?? newId()
    this.byDevice.delete(device)
    return id
  }

  rename(device: string, typed: string): Refusal | undefined {
    if (this.seating.heldBy(device).length > 0) return 'notNow'
    const name = cleanName(typed)
    const refusal = nameRefusal(name)
    if (refusal) return refusal
    const watcher = this.byDevice.get(device) ?? this.addWatcher(device)
    watcher.name = distinctName(name, this.namesBut(watcher))
  }

  private fanFor(player: Seated): Fan {
    const joined = [player, ...this.seating.companionsOf(player)].map((each) => each.name).join(' & ')
    // Several names of long emoji can be more than a screen or a stored result takes.
    const name = nameSchema.safeParse(joined).success ? joined : player.name
    return { id: player.id, name, token: player.token, seat: this.seating.players.indexOf(player) }
  }

  private addWatcher(device: string): Watcher {
    if (this.byDevice.size >= LIMITS.watchersRemembered) {
      const here = new Set(this.connections.devices)
      const longestGone = [...this.byDevice.keys()].find((known) => !here.has(known))
      if (longestGone) this.byDevice.delete(longestGone)
    }
    const names = this.namesBut(undefined)
    const nickname = NICKNAMES.find((name) => !names.includes(name)) ?? 'Fan'
    const watcher = { id: newId(), device, name: distinctName(nickname, names), token: this.rarestToken() }
    this.byDevice.set(device, watcher)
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
