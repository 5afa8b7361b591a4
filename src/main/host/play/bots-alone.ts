// What becomes of a game once no person is left in it.
//
//   null       A person is still in the game, or it is over.
//   asking     The last person was knocked out, and has a moment to choose to watch.
//   watching   The bots play on at their pace.
//   finishing  The bots play the rest at once, unseen.
import type { RoomView } from '../../../protocol/room-view'
import { OWNER_DEVICE, type Seating } from '../seats/seating'
import type { Match } from './match'

/** On an odd board bots may never give up, so after this many rounds alone they agree to stop. */
const MOST_ROUNDS_ALONE = 1000

type Mode = RoomView['botsAlone']

export class BotsAlone {
  mode: Mode = null
  /** The devices that choose: the owner's, and that of the last person out. */
  deciders: string[] = []
  private lastRound = Infinity
  /** Whoever gives up can choose to watch beforehand. */
  private readonly wantToWatch = new Set<string>()

  constructor(
    private readonly match: Match,
    private readonly seating: Seating,
    private storedMode: Mode,
  ) {}

  get hasGoneOnTooLong(): boolean {
    return this.match.state.round > this.lastRound
  }

  begin(): void {
    const exit = this.lastPersonsExit()
    const device = exit && this.seating.at(exit.seat).device
    this.deciders = device ? [OWNER_DEVICE, device] : [OWNER_DEVICE]
    this.lastRound = this.match.state.round + MOST_ROUNDS_ALONE
    if (this.storedMode) this.mode = this.storedMode
    else if (!exit || this.deciders.some((decider) => this.wantToWatch.has(decider))) this.mode = 'watching'
    else this.mode = exit.reason === 'resigned' ? 'finishing' : 'asking'
  }

  choose(device: string, watch: boolean): void {
    if (this.mode) this.mode = watch ? 'watching' : 'finishing'
    else if (watch) this.wantToWatch.add(device)
    else this.wantToWatch.delete(device)
  }

  stopAsking(): void {
    this.mode = 'finishing'
  }

  /** The game is over, or has a person again. */
  end(): void {
    this.mode = this.storedMode = null
    this.lastRound = Infinity
  }

  private lastPersonsExit() {
    return this.match.moves
      .flatMap(({ events }) => events.filter((event) => event.type === 'wentBankrupt'))
      .findLast(({ seat }) => !this.seating.at(seat).bot)
  }
}
