import { stateAfter } from '../../../engine/apply-event'
import { type DiceFault, proveGame, type Sighting, sightingFault } from '../../../engine/dice/proof'
import { streamKey } from '../../../engine/dice/stream'
import type { Move } from '../../../engine/events'
import { initialState } from '../../../engine/game'
import { firstBrokenMove } from '../../../engine/record/played-game'
import { sameData } from '../../../engine/record/same-data'
import type { State } from '../../../engine/state'
import type { GameInfo } from '../../../protocol/host-messages'
import type { Note } from './notebook'

export type Fault = DiceFault | { kind: 'changed' | 'restarts' | 'noSeed' | 'history' | 'result' }

/** How much of the proof rests on this device, and how much on the host's word. */
export type Basis = 'contributed' | 'leftOut' | 'watched' | 'joinedLate' | 'afterwards' | 'record'

export type Verdict =
  | { status: 'checking' }
  | { status: 'verified'; rolls: number; cards: number; basis: Basis }
  | { status: 'warning'; fault: Fault }

/** A start can fail for honest reasons, but hardly more often than this in a row. */
const MOST_RESTARTS = 2

interface Evidence {
  info: GameInfo
  seed: string | null
  /** Null while some are still being fetched. */
  moves: readonly Move[] | null
  /** The end as the screen shows it. */
  state?: State
  note: Note
  sightings(): Sighting[]
}

/** For a game that is over. The note's `changed` ties the game's terms to the commitment that this device saw. */
export function verdictOn({ info, seed, moves, state, note, sightings }: Evidence): Verdict {
  if (note.changed) return { status: 'warning', fault: { kind: 'changed' } }
  if (note.restarts > MOST_RESTARTS) return { status: 'warning', fault: { kind: 'restarts' } }
  if (seed === null) return { status: 'warning', fault: { kind: 'noSeed' } }
  if (moves === null) return { status: 'checking' }

  const played = { ...info, seed, moves }
  const whole = firstBrokenMove(played) === null && moves.at(-1)?.at(-1)?.type === 'gameEnded'
  if (!whole) return { status: 'warning', fault: { kind: 'history' } }
  const proof = proveGame(played)
  if (!proof.ok) return { status: 'warning', fault: proof.fault }
  const proved = stateAfter(initialState(info.players.length, info.rules), moves.flat())
  if (state && !sameData(resultIn(state), resultIn(proved))) return { status: 'warning', fault: { kind: 'result' } }

  const key = streamKey(seed, info.dice.contributions)
  for (const sighting of sightings()) {
    const fault = sightingFault(key, info.board, sighting)
    if (fault) return { status: 'warning', fault }
  }
  return { status: 'verified', rolls: proof.rolls, cards: proof.cards, basis: basisOf(note, info) }
}

function resultIn({ players, groups, pot, outcome }: State) {
  return { players, groups, pot, outcome }
}

export function basisOf({ since, value }: Note, { dice }: GameInfo): Basis {
  if (since !== 'ceremony') return since === 'play' ? 'joinedLate' : 'afterwards'
  if (value === null) return 'watched'
  return dice.contributions.some((contribution) => contribution.value === value) ? 'contributed' : 'leftOut'
}
