import type { LabelShare } from '../events'
import { playerAt, type Pops, type PublicView, type Seat } from '../state'

export function labelPays({ advance, debts, knockout }: PublicView['rules']): boolean {
  return Boolean(advance) && !debts && !knockout
}

/** A rent, a concert or a fan war stops at the payer's pops, unless the label pays the rest for that plus half. */
export function paymentOf(view: PublicView, seat: Seat, due: Pops): { pops: Pops; due: Pops; label?: LabelShare } {
  const { pops } = playerAt(view.state, seat)
  if (pops >= due || !labelPays(view.rules)) return { pops: Math.min(pops, due), due }
  const paid = due - pops
  return { pops: due, due, label: { paid, owed: paid + Math.ceil(paid / 2) } }
}
