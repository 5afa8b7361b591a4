import { groupAt } from '../../../engine/board/board'
import { questionOf } from '../../../engine/question'
import { shortfall } from '../../../engine/rules/debts'
import type { Seat, State } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import { isolated, listText, popsText } from '../../kit/i18n/wording'
import { bundleText, type Story } from '../../game/log/log-text'

/** A sentence for each auction, debt, show and proposal that is open in this state. */
export function openBusiness(state: State, { board, rules, players }: Story): string[] {
  const nameOf = (seat: Seat) => isolated(players[seat]?.name)
  const view = { board, rules, state }
  const question = questionOf(view)
  const lines = []
  if (question?.kind === 'auction') {
    const { name: group } = groupAt(board, question.tile)
    const { bid, bidder } = question
    const isBid = bid !== null && bidder !== null
    lines.push(
      isBid ? t('replay.bid', { group, name: nameOf(bidder), pops: popsText(bid) }) : t('replay.noBid', { group }),
    )
  }
  if (question?.kind === 'debt') {
    const missing = popsText(shortfall(view))
    const { seat, to, due } = question
    lines.push(t('replay.debt', { name: nameOf(seat), owner: nameOf(to), due: popsText(due), missing }))
  }
  if (question?.kind === 'show') lines.push(t('replay.show', { names: listText(question.seats.map(nameOf)) }))
  for (const { from, to, give, get } of state.trades ?? []) {
    const terms = { give: bundleText(board, give), get: bundleText(board, get) }
    lines.push(t('replay.proposal', { from: nameOf(from), to: nameOf(to), ...terms }))
  }
  return lines
}
