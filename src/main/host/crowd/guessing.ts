import type * as z from 'zod'
import { type Guess, GUESS_POINTS, type Guesser, type Score, scoreSchema } from '../../../protocol/crowd'
import { idSchema } from '../../../protocol/room-view'
import type { Match } from '../play/match'

export const keptScoreSchema = scoreSchema.extend({ id: idSchema })
type KeptScore = z.infer<typeof keptScoreSchema>

type Standing = Score & Pick<Guesser, 'id' | 'guess' | 'last'>

const NO_SCORE: Score = { points: 0, right: 0, guesses: 0, streak: 0 }

function rightGuessFor(sum: number): Guess {
  if (sum === 7) return 'seven'
  return sum < 7 ? 'low' : 'high'
}

/** One game's guesses at the next roll, and their scores. It only reads the game. */
export class Guessing {
  standings: Standing[]
  /** The roll that the open guesses are for, and the first move that can hold it. Null while nobody guesses. */
  private awaited: { roll: number; fromMove: number } | null = null

  constructor(kept: readonly KeptScore[]) {
    this.standings = kept.map((score) => ({ ...score, guess: null, last: null }))
  }

  get kept(): KeptScore[] {
    return this.standings.map(({ id, points, right, guesses, streak }) => ({ id, points, right, guesses, streak }))
  }

  /** For the match's next roll. It replaces that fan's earlier guess. */
  take(id: string, guess: Guess, match: Match): void {
    this.standingOf(id).guess = guess
    this.awaited ??= { roll: match.state.rolls, fromMove: match.moves.length }
  }

  standingOf(id: string): Standing {
    const known = this.standings.find((each) => each.id === id)
    if (known) return known
    const standing = { id, ...NO_SCORE, guess: null, last: null }
    this.standings.push(standing)
    return standing
  }

  keepOnly(isRemembered: (id: string) => boolean): void {
    this.standings = this.standings.filter(({ id }) => isRemembered(id))
  }

  /** Scores the open guesses once their roll is made, or drops them if the game ends first. Says whether it did. */
  follow(match: Match): boolean {
    if (!this.awaited) return false
    const { roll, fromMove } = this.awaited
    if (match.state.rolls === roll && !match.isOver) return false
    const events = match.moves.slice(fromMove).flatMap((move) => move.events)
    const dice = events.find((event) => event.type === 'diceRolled')?.dice
    for (const standing of this.standings) {
      if (dice && standing.guess) score(standing, { roll, guess: standing.guess, sum: dice[0] + dice[1] })
      standing.guess = null
    }
    this.awaited = null
    return true
  }
}

function score(standing: Standing, { roll, guess, sum }: { roll: number; guess: Guess; sum: number }): void {
  const isRight = guess === rightGuessFor(sum)
  const points = isRight ? GUESS_POINTS[guess] : 0
  standing.points += points
  standing.guesses += 1
  standing.right += Number(isRight)
  standing.streak = isRight ? standing.streak + 1 : 0
  standing.last = { roll, guess, sum, points }
}
