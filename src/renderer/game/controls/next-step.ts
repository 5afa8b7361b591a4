import { actionsFor, refusalFor } from '../../../engine/actions'
import { groupAt } from '../../../engine/board/board'
import type { GameEvent } from '../../../engine/events'
import { questionOf } from '../../../engine/question'
import { levelsLeft } from '../../../engine/rules/build-limit'
import { shortfall } from '../../../engine/rules/debts'
import { JAIL_ATTEMPTS } from '../../../engine/rules/jail'
import { playerAt, type PublicView, type Seat } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { sinceRoll } from '../shown/recent-events'

const STEPS = ['roll', 'buy', 'skip', 'endTurn'] as const

export type TurnStep = (typeof STEPS)[number]
export type Step = TurnStep | 'pick' | 'raise'

/** How this seat's turn goes on. */
export function nextStep(view: PublicView, seat: Seat): TurnStep | null {
  return STEPS.find((type) => refusalFor(view, seat, { type }) === null) ?? null
}

/** Tells the player whose turn it is what to do, or why the tile under them cannot be bought. */
export function adviceText(view: PublicView, recent: readonly GameEvent[]): string {
  const { turn } = view.state
  if (!turn) return ''
  const player = playerAt(view.state, turn.seat)
  const actions = actionsFor(view, turn.seat).map(({ type }) => type)
  const question = questionOf(view)
  if (question?.kind === 'debt') return t('deals.debt.advice', { pops: popsText(shortfall(view)) })
  if (question?.kind === 'bias') return t('deals.bias.advice')
  if (question?.kind === 'offer') {
    const group = groupAt(view.board, question.tile)
    const left = player.pops - group.price
    const offer = view.rules.auctions ? 'deals.auction.advice' : 'table.advice.offer'
    return t(left < 0 ? 'table.advice.short' : offer, {
      group: group.name,
      pops: popsText(Math.abs(left)),
    })
  }
  const withheld = sinceRoll(recent).find((event) => event.type === 'offerWithheld')
  const why = withheld ? `${withheldText(view, withheld, player.pops)} ` : ''
  if (!turn.rollDue) return why + endingText(view, actions.includes('build'))
  if (actions.includes('play') && !player.jailed) return t('backstage.advice')
  if (player.jailed) return t('table.advice.jail', { attempt: player.jailMisses + 1, attempts: JAIL_ATTEMPTS })
  return why + t(`table.advice.${['roll', 'again', 'careful'][turn.doubles]}`)
}

function endingText(view: PublicView, canBuild: boolean): string {
  if (canBuild) return t('table.advice.buildOrEnd')
  const end = t('table.advice.end')
  return levelsLeft(view) === 0 ? `${t('refusals.buildLimit')} ${end}` : end
}

function withheldText({ board }: PublicView, { tile, reason }: { tile: number; reason: string }, pops: number): string {
  const group = groupAt(board, tile)
  const key = reason === 'firstLap' ? 'table.advice.firstLap' : 'table.advice.short'
  return t(key, { group: group.name, pops: popsText(group.price - pops) })
}
