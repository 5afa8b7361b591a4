import * as z from 'zod'
import { listOf } from '../list-schema'
import { nameKey } from './name-key'
import type { Result, Summary } from './summary'

/** What the owner has done to a person. It holds for the games that ended before it. */
export const amendmentSchema = z.object({
  id: z.string().max(64),
  at: z.number(),
  order: z.number(),
  name: z.string().max(1000),
  /** Their new name, which merges them with whoever has it. Null removes them. */
  to: z.string().max(1000).nullable(),
  /** Later games under the old name count for them too. */
  follow: z.boolean(),
  /** The ids of their games so far, so that it still holds for one that has to be counted anew. */
  games: listOf(z.string().max(64)),
})

export type Amendment = z.infer<typeof amendmentSchema>

/** An amendment that has had an effect. */
export const changeSchema = amendmentSchema.pick({ id: true, name: true, to: true }).extend({
  kind: z.enum(['renamed', 'merged', 'removed']),
  /** A later change is about one of its names, and would mean something else without it. */
  isBuiltOn: z.boolean(),
})

export type Change = z.infer<typeof changeSchema>

export interface Appearance {
  game: Summary
  result: Result
}

export interface Person {
  name: string
  /** The owner has spelt the name, so the next game does not change it. */
  isNamed: boolean
  /** The oldest first. After a merge, two may be of one game. */
  appearances: Appearance[]
}

const inOrder = (a: Summary | Amendment, b: typeof a): number =>
  a.order - b.order || a.at - b.at || (a.id < b.id ? -1 : 1)

/** Who is who, worked out by going through the games and the amendments as they happened. Bots are nobody. */
export class Roster {
  /** The oldest first. */
  readonly changes: Change[] = []
  private readonly byTime: Summary[]
  private readonly byResult = new Map<Result, Person>()
  /** By a seat's id: a result for each name that it has played under. */
  private readonly bySeat = new Map<string | null, Map<string, Result>>()
  private readonly byKey = new Map<string, Person>()
  /** From a former name's key to the person who goes by another now. */
  private readonly formerNames = new Map<string, Person>()
  private readonly keys = new Map<string, string>()

  private constructor(games: readonly Summary[]) {
    this.byTime = [...games].sort((a, b) => a.at - b.at)
  }

  /** It yields after each step, so that thousands of games need not be gone through in one piece. */
  static *of(games: readonly Summary[], amendments: readonly Amendment[]): Generator<undefined, Roster> {
    const roster = new Roster(games)
    for (const next of [...games, ...amendments].sort(inOrder)) {
      yield
      if ('players' in next) roster.enter(next)
      else roster.amend(next)
    }
    return roster
  }

  get people(): Person[] {
    return [...this.byKey.values()]
  }

  named(name: string): Person | undefined {
    return this.byKey.get(this.keyOf(name))
  }

  /** Undefined for a bot, and for someone who has been removed. */
  personBehind(result: Result): Person | undefined {
    return this.byResult.get(result)
  }

  /** Whether that very seat has finished a game under that name. */
  hasPlayedAs({ id, name }: { id: string; name: string }): boolean {
    return this.bySeat.get(id)?.has(nameKey(name)) === true
  }

  /** Everyone that the seat has played as. */
  peopleAt(id: string): Person[] {
    return [...(this.bySeat.get(id)?.values() ?? [])].flatMap((result) => this.personBehind(result) ?? [])
  }

  /** The newest first. */
  *endedBy(time: number): Generator<Summary> {
    for (let index = this.byTime.findLastIndex(({ at }) => at <= time); index >= 0; index--) {
      yield this.byTime[index] as Summary
    }
  }

  /** Who sits behind each name at one table. Nobody sits twice, so a former name gives way to the present one. */
  atTable(names: readonly string[]): (Person | undefined)[] {
    const seated = names.map((name) => (this.formerNames.has(this.keyOf(name)) ? undefined : this.named(name)))
    names.forEach((name, seat) => {
      const renamed = this.formerNames.get(this.keyOf(name))
      if (renamed) seated[seat] = seated.includes(renamed) ? this.named(name) : renamed
    })
    return seated
  }

  private enter(game: Summary): void {
    const results = game.players.filter(({ bot }) => !bot)
    const seated = this.atTable(results.map(({ name }) => name))
    results.forEach((result, seat) => {
      const person = seated[seat] ?? this.personCalled(result.name)
      if (!person.isNamed) person.name = result.name
      person.appearances.push({ game, result })
      this.byResult.set(result, person)
      const names = this.bySeat.get(result.player) ?? new Map<string, Result>()
      this.bySeat.set(result.player, names.set(this.keyOf(result.name), result))
    })
  }

  private amend({ id, name, to, follow }: Amendment): void {
    const person = this.named(name)
    if (!person) return
    this.byKey.delete(this.keyOf(name))
    const keys = [name, to ?? name].map((each) => this.keyOf(each))
    for (const earlier of this.changes) {
      earlier.isBuiltOn ||= [earlier.name, earlier.to ?? earlier.name].some((each) => keys.includes(this.keyOf(each)))
    }
    this.changes.push({
      id,
      name: person.name,
      to,
      kind: to === null ? 'removed' : this.named(to) ? 'merged' : 'renamed',
      isBuiltOn: false,
    })
    const heir = to === null ? null : this.personCalled(to)
    for (const { result } of person.appearances) {
      if (heir) this.byResult.set(result, heir)
      else this.byResult.delete(result)
    }
    for (const [key, bearer] of this.formerNames) {
      if (bearer !== person) continue
      if (heir) this.formerNames.set(key, heir)
      else this.formerNames.delete(key)
    }
    if (to === null || !heir) return
    const appearances = [...heir.appearances, ...person.appearances].sort((a, b) => inOrder(a.game, b.game))
    Object.assign(heir, { name: to, isNamed: true, appearances })
    if (follow) this.formerNames.set(this.keyOf(name), heir)
    this.formerNames.delete(this.keyOf(to))
  }

  private personCalled(name: string): Person {
    const person = this.named(name) ?? { name, isNamed: false, appearances: [] }
    this.byKey.set(this.keyOf(name), person)
    return person
  }

  /** Thousands of games hold the same few names. */
  private keyOf(name: string): string {
    const key = this.keys.get(name) ?? nameKey(name)
    this.keys.set(name, key)
    return key
  }
}
