import * as z from 'zod'
import type { Sighting } from '../../../engine/dice/proof'
import { hex32Schema } from '../../../engine/dice/stream'
import { LenientStorage } from '../session/lenient-storage'

const PREFIX = 'k-popoly.witness.'
export const NOTEBOOK_LIMITS = { games: 20, rolls: 10_000, rollsPerPage: 50, linesPerPage: 150 } as const

/** What this device saw with its own eyes of how one game's dice were set up. */
const noteSchema = z.object({
  version: z.literal(1),
  usedAt: z.number(),
  /** When it first saw the commitment. */
  since: z.enum(['ceremony', 'play', 'end']),
  commitment: hex32Schema,
  decks: hex32Schema,
  /** This device's own random value. */
  value: hex32Schema.nullable(),
  pledges: z.array(hex32Schema).nullable(),
  /** A digest of the contributions. */
  setup: hex32Schema.nullable(),
  /** How many ceremonies in a row, just before this one, this device revealed to without a game coming of it. */
  restarts: z.int().min(0),
  /** The host has said two different things about one of the above. */
  changed: z.boolean(),
})

export type Note = z.infer<typeof noteSchema>

/** A line is `12:35` for a 3 and a 5 in roll 12, and `12:35:luck:coachella` if that roll drew a card. */
const LINE = /^(\d+):([1-6])([1-6])(?::(chance|luck):([a-z0-9-]+))?$/

/**
 * One note a game, and its sightings in pages, so that a move writes one short page however long the game is.
 * Where the browser will not store something, it is kept until the page is closed.
 */
export class Notebook {
  private readonly storage: LenientStorage

  constructor(storage: () => Storage) {
    this.storage = new LenientStorage(storage)
  }

  note(game: string): Note | null {
    try {
      return noteSchema.parse(JSON.parse(this.storage.read(PREFIX + game)))
    } catch {
      return null
    }
  }

  keep(game: string, note: Note): void {
    const isNew = this.storage.read(PREFIX + game) === ''
    if (isNew) this.makeRoom()
    this.write(PREFIX + game, JSON.stringify(note))
  }

  add(game: string, { roll, dice, drawn }: Sighting): void {
    if (roll >= NOTEBOOK_LIMITS.rolls) return
    const key = pageKey(game, Math.floor(roll / NOTEBOOK_LIMITS.rollsPerPage))
    const line = `${roll}:${dice.join('')}${drawn ? `:${drawn.deck}:${drawn.card}` : ''}`
    const lines = this.storage.read(key).split(' ').filter(Boolean)
    const known = lines.some((other) => other === line || other.startsWith(`${line}:`))
    if (!known && lines.length < NOTEBOOK_LIMITS.linesPerPage) this.write(key, [...lines, line].join(' '))
  }

  sightings(game: string): Sighting[] {
    const pages = NOTEBOOK_LIMITS.rolls / NOTEBOOK_LIMITS.rollsPerPage
    const lines = Array.from({ length: pages }, (_, page) => this.storage.read(pageKey(game, page)).split(' ')).flat()
    return lines.flatMap((line): Sighting[] => {
      const [, roll, first, second, deck, card] = LINE.exec(line) ?? []
      if (!roll) return []
      const seen: Sighting = { roll: Number(roll), dice: [Number(first), Number(second)] }
      return [card ? { ...seen, drawn: { deck: deck === 'luck' ? 'luck' : 'chance', card } } : seen]
    })
  }

  /** Forgets the games that were used longest ago. */
  private makeRoom(): void {
    const keys = this.storage.keys().filter((key) => key.startsWith(PREFIX))
    const gameOf = (key: string) => key.slice(PREFIX.length).replace(/\..*/, '')
    const games = [...new Set(keys.map(gameOf))].map((game) => ({ game, usedAt: this.note(game)?.usedAt ?? 0 }))
    games.sort((a, b) => b.usedAt - a.usedAt)
    const forgotten = new Set(games.slice(NOTEBOOK_LIMITS.games - 1).map(({ game }) => game))
    for (const key of keys) if (forgotten.has(gameOf(key))) this.storage.remove(key)
  }

  private write(key: string, text: string): void {
    if (this.storage.write(key, text)) return
    // An outdated note must not outlive the page: it could make this device reveal its value to a second list.
    this.storage.remove(key)
    this.storage.write(key, text)
  }
}

function pageKey(game: string, page: number): string {
  return `${PREFIX}${game}.${page}`
}
