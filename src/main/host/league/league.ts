import { join } from 'node:path'
import { extraCardsFor } from '../../../engine/league/extra-cards'
import { orderOfFound, orderAfter } from '../../../engine/league/order'
import { type Amendment, Roster } from '../../../engine/league/roster'
import { type Occasion, summarise } from '../../../engine/league/summarise'
import type { Summary } from '../../../engine/league/summary'
import type { Seat } from '../../../engine/state'
import type { Unreadable } from '../../../protocol/host-messages'
import type { Refusal } from '../../../protocol/refusals'
import type { Log } from '../log-file'
import type { Match } from '../play/match'
import { newId } from '../secrets'
import type { SavedGame } from '../storage/journal-format'
import type { Saves } from '../storage/saves'
import { inSlices } from '../storage/slices'
import type { Unwritten } from '../storage/unwritten'
import { endingOf, redoesEnding } from './endings'
import { EntryFolder } from './entry-folder'
import { AMENDMENT_FORMAT, SUMMARY_FORMAT } from './league-formats'

const TURN = 'league'
const DAY_MS = 24 * 60 * 60_000

/** The host's memory of finished games. A game is known by its id, so it counts once however often it is met. */
export class League {
  private readonly summaries: EntryFolder<Summary>
  private readonly amendments: EntryFolder<Amendment>
  private readonly endings = new WeakMap<Match, Promise<void>>()
  private worked: { edition: number; roster: Promise<Roster> } | undefined
  private opening: Promise<void> | undefined
  private catchingUp: Promise<void> | undefined

  constructor(
    folder: string,
    private readonly saves: Saves,
    private readonly unwritten: Unwritten,
    private readonly log: Log,
  ) {
    this.summaries = new EntryFolder(join(folder, 'games'), SUMMARY_FORMAT)
    this.amendments = new EntryFolder(join(folder, 'amendments'), AMENDMENT_FORMAT)
  }

  get unreadable(): Unreadable[] {
    return [...this.summaries.unreadable, ...this.amendments.unreadable]
  }

  get isCounting(): boolean {
    return this.catchingUp !== undefined
  }

  async roster(): Promise<Roster> {
    await this.open()
    const edition = this.summaries.edition + this.amendments.edition
    if (this.worked?.edition !== edition) {
      this.worked = { edition, roster: inSlices(Roster.of(this.summaries.entries, this.amendments.entries)) }
    }
    return this.worked.roster
  }

  /** For a game that is over, as often as its room likes. */
  noteEnding(match: Match, best: Summary['bestGuessers']): void {
    if (this.endings.has(match)) return
    const bestGuessers = best.map(({ id, name, token, seat, points }) => ({ id, name, token, seat, points }))
    this.endings.set(match, this.inBackground(this.countEnding(match, bestGuessers)))
  }

  /** Undefined unless the game is over. */
  async summaryOf(match: Match): Promise<Summary | undefined> {
    await this.endings.get(match)
    return match.isOver ? this.summaries.find(match.info.id) : undefined
  }

  /** Returns whether the card lay face down. */
  async turnCard(match: Match, seat: Seat, extra?: number): Promise<boolean> {
    const summary = await this.summaryOf(match)
    const result = summary?.players[seat]
    const card = extra === undefined ? result : result?.extraCards[extra]
    if (!summary || !card || card.turned) return false
    card.turned = true
    this.storeSoon(summary.id)
    return true
  }

  /** It throws if the game's summary cannot be written. */
  async beforeDelete(file: string): Promise<void> {
    const summary = await this.countSave(file)
    if (summary && this.unwritten.has(this.summaries.pathOf(summary.id))) await this.summaries.write(summary)
  }

  afterImport(file: string): void {
    void this.inBackground(this.countSave(file))
  }

  /** Counts the finished saves that it has not met. */
  catchUp(): Promise<void> {
    return (this.catchingUp ??= this.inBackground(this.countAll()).finally(() => (this.catchingUp = undefined)))
  }

  /** A crash as a stage ended, or a save that was copied here, must not leave the next stage shut. */
  async catchUpOnStages(): Promise<void> {
    await Promise.all([this.open(), this.saves.catalogue.scan()])
    const stages = this.saves.catalogue.saves.filter(({ summary }) => summary.stage && summary.winners)
    if (stages.some(({ game }) => !this.summaries.find(game))) await this.catchUp()
  }

  amend(change: Pick<Amendment, 'name' | 'to' | 'follow'>): Promise<Refusal | undefined> {
    return this.inTurn(async () => {
      const person = (await this.roster()).named(change.name)
      if (!person) return 'noSuchPlayer'
      const games = person.appearances.map(({ game }) => game.id)
      const amendment = { id: newId(), ...this.now(), ...change, games }
      await this.amendments.write(amendment)
      this.amendments.hold(amendment)
    })
  }

  undo(amendment: string): Promise<Refusal | undefined> {
    return this.inTurn(async () => {
      if (!this.amendments.find(amendment)) return 'stale'
      if ((await this.roster()).changes.some(({ id, isBuiltOn }) => id === amendment && isBuiltOn)) return 'notNow'
      this.amendments.delete(amendment)
    })
  }

  /** What fails is tried again later, since the save is still there. */
  private inBackground(work: Promise<unknown>): Promise<void> {
    const logError = (error: unknown): void => this.log('Could not update the league', error)
    return this.saves.tasks.track(work.then(() => {}, logError))
  }

  private async countEnding({ journal }: Match, bestGuessers: Summary['bestGuessers']): Promise<unknown> {
    const { saved, file } = journal
    const hasEndedHere = saved.moves.length > journal.movesAtOpening
    if (!hasEndedHere) return this.countSave(file)
    return this.inTurn(async () => {
      const counted = this.summaries.find(saved.header.game.id)
      if (counted && !redoesEnding(counted, journal)) return
      await this.enter(saved, { ...this.now(), witnessed: true, ending: endingOf(journal), bestGuessers })
    })
  }

  private async countSave(file: string): Promise<Summary | undefined> {
    const read = await this.saves.read(file)
    if (typeof read === 'string' || !read.saved.state.outcome) return
    const { id } = read.saved.header.game
    // A save's time may come from another computer's clock.
    const at = Math.min(Math.floor(read.savedAt), Date.now())
    return this.inTurn(async () => {
      const order = orderOfFound({ id, at }, this.amendments.entries)
      const occasion = { at, order, witnessed: false, ending: null, bestGuessers: [] }
      if (!this.summaries.find(id)) await this.enter(read.saved, occasion)
      return this.summaries.find(id)
    })
  }

  private async countAll(): Promise<void> {
    await this.inTurn(() => this.readNewFiles())
    await this.saves.catalogue.scan()
    // The oldest first, since a game's extra cards follow from those before it.
    for (const { game, summary } of this.saves.catalogue.saves.sort((a, b) => a.summary.savedAt - b.summary.savedAt)) {
      if (this.saves.tasks.stopping) return
      if (summary.winners && !this.summaries.find(game)) await this.countSave(summary.file)
    }
  }

  /** A save whose moves make no sense counts for nothing, and holds up neither the others nor its own deletion. */
  private async enter({ header, room, moves }: SavedGame, occasion: Omit<Occasion, 'room'>): Promise<void> {
    const game = { ...header.game, moves: moves.map(({ events }) => events) }
    try {
      const summary = await inSlices(summarise(game, { room: room.id, ...occasion }))
      if (header.dealsExtraCards) await this.dealExtraCards(summary)
      this.summaries.hold(summary)
    } catch (error) {
      return this.log(`Could not count the game ${game.id}`, error)
    }
    await this.store(game.id)
  }

  /** By the league as it was when the game ended, so that nothing that came later changes them. */
  private async dealExtraCards(game: Summary): Promise<void> {
    const earners = game.players.filter(({ bot, won, stars }) => !bot && (won || stars.length > 0))
    if (earners.length === 0) return
    const isEarlier = ({ id, order }: Summary | Amendment): boolean => id !== game.id && order < game.order
    const games = [...this.summaries.entries.filter(isEarlier), game]
    const roster = await inSlices(Roster.of(games, this.amendments.entries.filter(isEarlier)))
    for (const result of earners) {
      const earlier = roster.personBehind(result)?.appearances.slice(0, -1)
      if (earlier) result.extraCards = extraCardsFor({ game, result }, earlier)
    }
  }

  /** A summary counts at once, and reaches the disk when it can. */
  private async store(game: string): Promise<void> {
    const [summary, path] = [this.summaries.find(game), this.summaries.pathOf(game)]
    try {
      if (summary) await this.summaries.write(summary)
      this.unwritten.forget(path)
    } catch (error) {
      this.unwritten.keep(path, error, () => this.storeSoon(game))
    }
  }

  private storeSoon(game: string): void {
    void this.inBackground(this.inTurn(() => this.store(game)))
  }

  private now(): Pick<Summary, 'at' | 'order'> {
    const at = Date.now()
    return { at, order: orderAfter([...this.summaries.entries, ...this.amendments.entries], at) }
  }

  /** One change at a time, so that no two decide on the same knowledge. */
  private inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    return this.saves.tasks.inTurn(TURN, () => this.open().then(change))
  }

  private open(): Promise<void> {
    return (this.opening ??= this.readNewFiles().catch((error: unknown) => {
      this.opening = undefined
      throw error
    }))
  }

  private async readNewFiles(): Promise<void> {
    await this.summaries.readNewFiles()
    await this.amendments.readNewFiles()
    await this.findSeatIds().catch((error: unknown) => this.log('Could not look through the saves', error))
  }

  /** A result of version 1 lacks them, and a lobby that is still open needs them. Its save has them. */
  private async findSeatIds(): Promise<void> {
    const lacksIds = ({ at, players }: Summary) => Date.now() - at < DAY_MS && players.some(({ player }) => !player)
    if (!this.summaries.entries.some(lacksIds)) return
    await this.saves.catalogue.scan()
    for (const { game, summary: save } of this.saves.catalogue.saves) {
      const summary = this.summaries.find(game)
      if (!summary || !lacksIds(summary)) continue
      const players = summary.players.map((result, seat) => ({ ...result, player: save.players[seat]?.id ?? null }))
      this.summaries.hold({ ...summary, players })
    }
  }
}
