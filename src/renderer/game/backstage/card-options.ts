// What a card would do to each target. The rules themselves play it on a copy, so the promise is exact.
import { refusalFor } from '../../../engine/actions'
import { stateAfter } from '../../../engine/apply-event'
import type { BackstageCard } from '../../../engine/backstage-cards'
import { groupAt } from '../../../engine/board/board'
import { tileAfter } from '../../../engine/board/layout'
import type { CommandOf, RuleRefusal } from '../../../engine/commands'
import { drawerFrom } from '../../../engine/dice/chance'
import type { GameEvent } from '../../../engine/events'
import { Play } from '../../../engine/play'
import { paymentOf } from '../../../engine/rules/advance'
import { playBackstageCard, playsOf } from '../../../engine/rules/backstage'
import { JAIL_FEE } from '../../../engine/rules/jail'
import { netWorth } from '../../../engine/rules/net-worth'
import { rentAt } from '../../../engine/rules/rent'
import { STAKES } from '../../../engine/rules/shows'
import { holdingsOf, playerAt, type PublicView, type Seat } from '../../../engine/state'

export interface CardOption {
  command: CommandOf<'play'>
  refusal: RuleRefusal | null
  /** The tile and the rival that it is about, whether the command names them or not. */
  tile?: number
  rival?: Seat
  /** As far as they are certain. None if it is refused. */
  events: GameEvent[]
  /** What they add to the player's net worth. */
  gain: number
  merit: number
}

/** Nobody would try these, so they are not listed. */
const BESIDE_THE_POINT: (RuleRefusal | null)[] = ['notYourGroup', 'notARivalsGroup', 'noSuchRival']

export function canPlay(view: PublicView, seat: Seat, card: BackstageCard): boolean {
  return playsOf(view, card).some((command) => refusalFor(view, seat, command) === null)
}

/** The best first, of equals the one that hits the richest rival, and the refused last. */
export function optionsFor(view: PublicView, seat: Seat, card: BackstageCard): CardOption[] {
  const wealth = ({ rival }: CardOption) => (rival === undefined ? 0 : netWorth(view, rival))
  return playsOf(view, card)
    .filter(({ to }) => to !== seat)
    .map((command) => optionOf(view, seat, command))
    .filter(({ refusal }) => !BESIDE_THE_POINT.includes(refusal))
    .sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal) || b.merit - a.merit || wealth(b) - wealth(a))
}

function optionOf(view: PublicView, seat: Seat, command: CommandOf<'play'>): CardOption {
  const { state } = view
  const refusal = refusalFor(view, seat, command)
  const tile = command.steps ? tileAfter(playerAt(state, seat).position, command.steps) : command.tile
  const rival = command.card === 'poach' ? state.groups[tile ?? -1]?.owner : command.to
  const events = refusal ? [] : certainEvents(view, command)
  const after = { ...view, state: stateAfter(state, events) }
  const option = { command, refusal, tile, rival, events, gain: netWorth(after, seat) - netWorth(view, seat) }
  return { ...option, merit: meritOf(option, seat, view, after) }
}

/** Which card a deck gives is not known yet, so they end at the draw. Nor does the next player's turn belong. */
function certainEvents(view: PublicView, command: CommandOf<'play'>): GameEvent[] {
  const play = new Play(view)
  const anyCard = drawerFrom(() => 0)
  playBackstageCard(play, command, anyCard)
  const end = play.events.findIndex(({ type }) => type === 'cardDrawn' || type === 'wentBankrupt')
  return end < 0 ? play.events : play.events.slice(0, end + 1)
}

function meritOf(option: Omit<CardOption, 'merit'>, seat: Seat, before: PublicView, after: PublicView): number {
  const { command, events, gain, rival } = option
  const rents = (view: PublicView) =>
    holdingsOf(view.state, seat).reduce((sum, { tile }) => sum + rentAt(view, tile), 0)
  if (command.card === 'viral' || command.card === 'poach') return rents(after) - rents(before)
  if (command.card === 'fanWar' && rival !== undefined) return paymentOf(before, rival, STAKES.fanWar).pops
  const last = events.at(-1)
  if (last?.type === 'offerOpened') return gain + groupAt(before.board, last.tile).price / 2
  if (last?.type === 'wentBankrupt') return Number.MIN_SAFE_INTEGER
  if (last?.type === 'debtOpened') return gain - last.due
  return last?.type === 'jailed' ? gain - JAIL_FEE : gain
}
