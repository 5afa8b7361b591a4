import type { Command } from '../commands'
import { currentQuestion, waitingOn } from '../question'
import { raisePlan } from '../raise-plan'
import { leastBid } from '../rules/auctions'
import { type Auction, currentTurn, playerAt, type PublicView, type Seat } from '../state'
import { cardToPlay } from './cards/playing'
import { hasPickLeft } from './deals/picking'
import { type Company, proposal } from './deals/proposing'
import { easy } from './easy'
import { isHopeless } from './giving-up'
import { greedy } from './greedy'
import { inCharacter } from './habits'
import { hard } from './hard'
import { BOT_LEVELS } from './levels'
import { normal } from './normal'
import type { Random } from './random'
import { nextStep, proposalBy, turnIsEnding, withPops } from './spending'
import type { Style } from './style'

export const STRATEGIES = [...BOT_LEVELS, 'greedy'] as const

export type Strategy = (typeof STRATEGIES)[number]

export const STYLES: Record<Strategy, Style> = { easy, normal, hard, greedy }

/** A legal command for a seat that the game waits for, by default the first of them. */
export function chooseCommand(
  strategy: Strategy,
  view: PublicView,
  random: Random,
  { mayResign, seat = waitingOn(view)[0] as Seat, ...company }: Company & { mayResign: boolean; seat?: Seat },
): Command {
  const style = company.rival ? inCharacter(STYLES[strategy], company.rival) : STYLES[strategy]
  const question = currentQuestion(view)
  switch (question.kind) {
    case 'show':
      throw new RangeError('No command answers a show')
    case 'debt':
      return raisePlan(view, seat).commands[0] as Command
    case 'auction':
      return bidOrPass(style, lessPromisedPops(view, seat), question, seat, random)
    case 'bias':
    case 'offer':
    case 'turn':
      if (!currentTurn(view.state).hasRolled) return openTurn(style, view, random, mayResign)
      return continueTurn(style, view, seat, random, company)
  }
}

function bidOrPass(style: Style, view: PublicView, auction: Auction, seat: Seat, random: Random): Command {
  const canBid = playerAt(view.state, seat).pops >= leastBid(view.board, auction)
  const pops = canBid ? style.bid(view, seat, random) : null
  return pops === null ? { type: 'pass' } : { type: 'bid', pops }
}

function continueTurn(style: Style, view: PublicView, seat: Seat, random: Random, company: Company): Command {
  // It proposes once its rolls are done, so that it still has what it offers when the answer comes.
  const offer = style.trader && turnIsEnding(view) ? proposal(style.trader, view, company) : null
  return offer ?? style.spend(lessPromisedPops(view, seat), random) ?? nextStep(view)
}

function openTurn(style: Style, view: PublicView, random: Random, mayResign: boolean): Command {
  const { state } = view
  const { seat } = currentTurn(state)
  const unanswered = proposalBy(state, seat)
  if (unanswered) return { type: 'decline', trade: unanswered.id }
  if (mayResign && isHopeless(view)) return { type: 'resign' }
  const tile = hasPickLeft(view, seat) ? style.pick(view, random) : undefined
  if (tile !== undefined) return { type: 'pick', tile }
  const card = style.cards && cardToPlay(style.cards, view, random)
  return card ?? style.prepare?.(view) ?? { type: 'roll' }
}

function lessPromisedPops(view: PublicView, seat: Seat): PublicView {
  const promised = proposalBy(view.state, seat)?.give.pops
  return promised ? withPops(view, seat, Math.max(0, playerAt(view.state, seat).pops - promised)) : view
}
