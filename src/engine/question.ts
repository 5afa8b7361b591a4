// What the game is asking now. It follows from the state alone, so nothing of it is stored or sent.
// This is the only place that knows what comes first. Rules, timers, bots and screens all ask here.
import type { Command, RuleRefusal } from './commands'
import { biddersAwaited } from './rules/auctions'
import { biasChoices } from './rules/bias'
import type { Auction, Debt, OpenShow, PublicView, Seat, Trade } from './state'

type Subject =
  | { kind: 'turn'; next: 'roll' | 'endTurn' }
  | { kind: 'bias'; tiles: number[] }
  | { kind: 'offer'; tile: number }
  | ({ kind: 'auction' } & Auction)
  | ({ kind: 'debt' } & Debt)
  | ({ kind: 'show' } & OpenShow)

export type Question = Subject & {
  /** Changes when the time to answer starts anew. The steps of one turn share theirs, and each bid has its own. */
  id: string
  /** Who may answer, in rising order. The game cannot go on without them. */
  seats: Seat[]
  /**
   * What saying nothing comes to: this command after a short while, or a stand-in if the room has a turn timer.
   * Null where no command answers it, since the host judges it on deadlines of its own.
   */
  silence: Command | 'standIn' | null
  /** For a question that stops the turn and all trading: the commands that answer it, and why the rest must wait. */
  interrupts?: { answers: Command['type'][]; refusal: RuleRefusal }
}

export type QuestionOf<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>

/** Null only once the game is over. */
export function questionOf(view: PublicView): Question | null {
  const { turn, round, rolls, auction, debt, show } = view.state
  const turnId = `${round} ${turn?.seat}`
  if (show) {
    return {
      kind: 'show',
      ...show,
      id: `show ${turnId}`,
      silence: null,
      interrupts: { answers: [], refusal: 'showOpen' },
    }
  }
  if (auction) {
    return {
      kind: 'auction',
      ...auction,
      id: `auction ${turnId} ${rolls} ${auction.bid}`,
      seats: biddersAwaited(view),
      silence: { type: 'pass' },
      interrupts: { answers: ['bid', 'pass'], refusal: 'auctionOpen' },
    }
  }
  if (debt) {
    return {
      kind: 'debt',
      ...debt,
      id: `debt ${turnId} ${rolls}`,
      seats: [debt.seat],
      silence: 'standIn',
      interrupts: { answers: ['sell', 'mortgage'], refusal: 'debtOpen' },
    }
  }
  if (!turn) return null

  const [id, seats, silence] = [`turn ${turnId}`, [turn.seat], 'standIn' as const]
  if (turn.offer !== null) return { kind: 'offer', tile: turn.offer, id, seats, silence }
  const tiles = biasChoices(view, turn)
  if (tiles.length > 0) return { kind: 'bias', tiles, id, seats, silence }
  return { kind: 'turn', next: turn.rollDue ? 'roll' : 'endTurn', id, seats, silence }
}

/** For those who only play while the game is on. */
export function currentQuestion(view: PublicView): Question {
  const question = questionOf(view)
  if (!question) throw new RangeError('The game is over')
  return question
}

export function waitingOn(view: PublicView): Seat[] {
  return questionOf(view)?.seats ?? []
}

/** The proposals that can be accepted now, oldest first. They lie beside the question, and nobody waits for them. */
export function answerableTrades(view: PublicView): Trade[] {
  const { trades } = view.state
  return trades && !questionOf(view)?.interrupts ? trades : []
}
