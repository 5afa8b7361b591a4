import { stateAfter } from '../../../engine/apply-event'
import type { GameEvent } from '../../../engine/events'
import { questionOf } from '../../../engine/question'
import { standingsOf } from '../../../engine/record/standings'
import type { PublicView, Seat } from '../../../engine/state'
import { FINAL_ROUNDS, type Moment, momentOf, roundsLeft } from './moments'

/** Once `at` events of a move have been played, the stage shows this moment, or with null is cleared. */
export interface Cue {
  at: number
  moment: Moment | null
}

/** Early on, the lead goes to whoever passed Start last. It is news only if it was held for this many rounds. */
const ROUNDS_TO_MATTER = 2
const NEED_THE_STAGE: GameEvent['type'][] = ['cardDrawn', 'offerOpened', 'auctionOpened', 'debtOpened']

/** Follows a game move by move, and says what each move puts on the stage. */
export class RunningOrder {
  private leader: Seat | null
  /** A screen that comes in later does not know, and takes the lead for an old one. */
  private ledSinceRound = 1

  constructor(private view: PublicView) {
    this.leader = soleLeader(view)
  }

  follow(events: readonly GameEvent[]): Cue[] {
    const cues: Cue[] = []
    let leaderAtLastMoment: Seat | null = null
    for (const [at, event] of events.entries()) {
      const moment = momentOf(event, this.view)
      this.view = { ...this.view, state: stateAfter(this.view.state, [event]) }
      if (moment || NEED_THE_STAGE.includes(event.type)) cues.push({ at, moment })
      if (moment) leaderAtLastMoment = soleLeader(this.view)
      // The last turn's moment may stay while the next token walks, since the board shows that.
      if (event.type === 'moved' || event.type === 'jailAttemptMissed') cues.push({ at: at + 1, moment: null })
    }

    const seat = this.newLeader()
    const last = cues.at(-1)?.moment
    if (seat === null) return cues
    if (last && leaderAtLastMoment === seat) last.also = { type: 'leader', seat }
    else if (!this.isAsking()) cues.push({ at: events.length, moment: { type: 'leader', seat, size: 'full' } })
    return cues
  }

  /** A question on the stage is worth more than a crown, which the standings show anyway. */
  private isAsking(): boolean {
    const question = questionOf(this.view)
    return !!question?.interrupts || question?.kind === 'offer'
  }

  private newLeader(): Seat | null {
    const leader = soleLeader(this.view)
    if (leader === null || leader === this.leader) return null
    const { round, outcome, show } = this.view.state
    const matters =
      round - this.ledSinceRound >= ROUNDS_TO_MATTER || (roundsLeft(this.view) ?? Infinity) <= FINAL_ROUNDS
    this.leader = leader
    this.ledSinceRound = round
    return matters && !outcome && show?.occasion !== 'final' ? leader : null
  }
}

function soleLeader(view: PublicView): Seat | null {
  const [first, second] = standingsOf(view)
  return first && second?.place !== 1 ? first.seat : null
}
