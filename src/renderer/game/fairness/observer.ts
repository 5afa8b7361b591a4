import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { decksDigest } from '../../../engine/dice/decks-digest'
import { commitmentTo } from '../../../engine/dice/stream'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { GameInfo, Update } from '../../../protocol/host-messages'
import type { RoomView } from '../../../protocol/room-view'
import type { Note, Notebook } from './notebook'

type Ceremony = NonNullable<RoomView['ceremony']>

/** Writes down what the host says about the dice, and notices when it says something else later. */
export class Observer {
  /** Held here as well, since another tab of this browser may write over the stored note in the same instant. */
  private current: { game: string; note: Note } | null = null

  constructor(private readonly notebook: Notebook) {}

  /**
   * Gives the answer that is due, if any. The value is revealed only to one closed list that holds its pledge, and
   * only once that list is stored. So nobody can choose a value after learning this one.
   */
  seeCeremony({ game, commitment, decks, pledges }: Ceremony, seated: boolean): ClientRequest | null {
    const note = this.noteOn(game, { commitment, decks }, 'ceremony')
    if (note.pledges && String(note.pledges) !== String(pledges)) note.changed = true
    note.pledges ??= pledges
    if (seated && !note.pledges) note.value ??= bytesToHex(randomBytes(32))
    this.notebook.keep(game, note)

    if (note.changed || !note.value) return null
    const pledge = commitmentTo(note.value)
    if (!note.pledges) return { type: 'pledge', game, pledge }
    return note.pledges.includes(pledge) ? { type: 'reveal', game, value: note.value } : null
  }

  seeGame({ id, dice, board }: GameInfo, over: boolean): Note {
    const note = this.noteOn(id, { commitment: dice.commitment, decks: decksDigest(board) }, over ? 'end' : 'play')
    const pledges = dice.contributions.map(({ pledge }) => pledge)
    const values = dice.contributions.map(({ value }) => value)
    const setup = bytesToHex(sha256(utf8ToBytes(JSON.stringify(values))))
    note.pledges ??= pledges
    note.setup ??= setup
    if (String(note.pledges) !== String(pledges) || note.setup !== setup) note.changed = true
    this.notebook.keep(id, note)
    return { ...note }
  }

  /** The dice in the state count too, since they are what a screen shows after a rejoin. */
  seeUpdate({ game, events, state }: Pick<Update, 'game' | 'events' | 'state'>): void {
    const lying = state.dice && state.rolls > 0 ? { roll: state.rolls - 1, dice: state.dice } : null
    const rolls = events.filter((event) => event.type === 'diceRolled')
    // A choreo's card belongs to no roll, and is checked with the moves.
    const drawer = events[0]?.type === 'backstagePlayed' ? null : (rolls[0] ?? lying)
    for (const event of events) {
      if (event.type === 'cardDrawn' && drawer) this.notebook.add(game, { ...drawer, drawn: event })
    }
    for (const sighting of lying ? [...rolls, lying] : rolls) this.notebook.add(game, sighting)
  }

  /** A host that has seen the values could throw the dice away and start over until it likes them. */
  private restarts(): number {
    const last = this.current?.note
    if (!last || last.setup) return 0
    return last.restarts + (last.value && last.pledges ? 1 : 0)
  }

  private noteOn(game: string, terms: Pick<Note, 'commitment' | 'decks'>, since: Note['since']): Note {
    const blank = { version: 1, usedAt: 0, since, ...terms, value: null, pledges: null, setup: null } as const
    const held = this.current?.game === game ? this.current.note : null
    const stored = this.notebook.note(game)
    const note = held ?? stored ?? { ...blank, restarts: this.restarts(), changed: false }
    if (stored?.value === note.value) note.pledges ??= stored.pledges
    if (stored?.changed || note.commitment !== terms.commitment || note.decks !== terms.decks) note.changed = true
    note.usedAt = Date.now()
    this.current = { game, note }
    return note
  }
}
