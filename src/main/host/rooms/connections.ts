import type { GameInfo, HostMessage, Update } from '../../../protocol/host-messages'
import { LIMITS } from '../../../protocol/limits'
import type { RoomView } from '../../../protocol/room-view'
import { type Connection, encodeMessage } from '../web/connection'

/** What a room's views need to know of one connection. */
export interface Screen {
  device: string
  /** Someone at this screen is typing a name. */
  typing: boolean
  /** Null unless it shows the game as a TV. */
  tv: { sounds: boolean } | null
}

export function devicesOf(screens: readonly Screen[]): string[] {
  return [...new Set(screens.map(({ device }) => device))]
}

interface Member {
  screen: Screen
  followsCrowd: boolean
  /** The last view, game and state of a show that it was sent. */
  view: Buffer | null
  game: GameInfo | null
  show: string | null
}

/** The connections in a room, and what each of them has been told. */
export class Connections {
  /** The oldest first. */
  private readonly members = new Map<Connection, Member>()

  get isEmpty(): boolean {
    return this.members.size === 0
  }

  get all(): Connection[] {
    return [...this.members.keys()]
  }

  get devices(): string[] {
    return devicesOf(this.screens)
  }

  get screens(): Screen[] {
    return Array.from(this.members.values(), ({ screen }) => screen)
  }

  /** The connections that have asked to hear of waves and guesses. */
  get crowd(): Connection[] {
    return this.all.filter((connection) => this.members.get(connection)?.followsCrowd)
  }

  get hasNewcomer(): boolean {
    return [...this.members.values()].some(({ view }) => view === null)
  }

  deviceOf(connection: Connection): string | undefined {
    return this.members.get(connection)?.screen.device
  }

  of(device: string): Connection[] {
    return this.all.filter((connection) => this.deviceOf(connection) === device)
  }

  isHere(device: string): boolean {
    return this.screens.some((screen) => screen.device === device)
  }

  isTv(connection: Connection): boolean {
    return Boolean(this.members.get(connection)?.screen.tv)
  }

  /** A device's older connections stay, up to the limit, since nobody can tell yet which of them is dead. */
  add(connection: Connection, device: string): void {
    this.members.delete(connection)
    const screen = { device, typing: false, tv: null }
    this.members.set(connection, { screen, followsCrowd: false, view: null, game: null, show: null })
    for (const surplus of this.of(device).slice(0, -LIMITS.connectionsPerDevice)) {
      this.members.delete(surplus)
      surplus.close()
    }
  }

  remove(connection: Connection): void {
    this.members.delete(connection)
  }

  setTyping(connection: Connection, typing: boolean): void {
    const member = this.members.get(connection)
    if (member) member.screen.typing = typing
  }

  setTv(connection: Connection, tv: Screen['tv']): void {
    const member = this.members.get(connection)
    if (member) member.screen.tv = tv
  }

  addToCrowd(connection: Connection): void {
    const member = this.members.get(connection)
    if (member) member.followsCrowd = true
  }

  tellCrowd(message: HostMessage): void {
    const encoded = encodeMessage(message)
    for (const connection of this.crowd) connection.sendEncoded(encoded)
  }

  tellAll(message: HostMessage): void {
    const encoded = encodeMessage(message)
    for (const connection of this.members.keys()) connection.sendEncoded(encoded)
  }

  /** Goes to those who have been told of the game. */
  tellFollowers(game: GameInfo, update: () => Update): void {
    let encoded: Buffer | undefined
    for (const [connection, member] of this.members) {
      if (member.game === game) connection.sendEncoded((encoded ??= encodeMessage(update())))
    }
  }

  introduce(game: GameInfo, update: () => Update): void {
    let encoded: Buffer | undefined
    for (const [connection, member] of this.members) {
      if (member.game === game) continue
      member.game = game
      connection.send({ type: 'game', game })
      connection.sendEncoded((encoded ??= encodeMessage(update())))
    }
  }

  /** A message is encoded and sent only where its `story` is news. */
  tellOfShow(newsFor: (device: string) => { story: string; message: HostMessage }): void {
    const encoded = new Map<string, Buffer>()
    for (const [connection, member] of this.members) {
      const { story, message } = newsFor(member.screen.device)
      if (member.show === story) continue
      member.show = story
      const bytes = encoded.get(story) ?? encodeMessage(message)
      encoded.set(story, bytes)
      connection.sendEncoded(bytes)
    }
  }

  /** Each connection hears only of a view that differs from the last that it got. */
  showRoom(viewFor: (screen: Screen) => RoomView): void {
    for (const [connection, member] of this.members) {
      const view = encodeMessage({ type: 'room', room: viewFor(member.screen) })
      if (member.view?.equals(view)) continue
      member.view = view
      connection.sendEncoded(view)
    }
  }
}
