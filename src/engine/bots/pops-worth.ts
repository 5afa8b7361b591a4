import { labelPays } from '../rules/advance'
import { buildCost } from '../rules/build'
import { loanFor } from '../rules/debts'
import { rentAt } from '../rules/rent'
import { currentTurn, MAX_LEVEL, playerAt, type Pops } from '../state'
import { type Outlook, overVisits } from './outlook'
import { promiseOf } from './rent-worth'
import { labelFee, logistic, type Lot, softMin, sumOf } from './survey'
import { DEAL_WEIGHTS, WEIGHTS } from './weights'

type Worth = (pops: Pops) => number

/** What it is worth to go into the next turn with so many pops, beyond their face value. */
export function popsWorth(outlook: Outlook): Worth {
  if (outlook.own.turns === 0) return () => 0
  const threats = outlook.lots.filter(({ owner, mortgaged }) => owner !== null && owner !== outlook.seat && !mortgaged)
  if (labelPays(outlook.view.rules)) return feesSaved(outlook, threats)
  const chances = buyingPower(outlook)
  const bargains = biddingPower(outlook)
  const { debts, knockout } = outlook.view.rules
  const risk = (debts ? debtRisk : knockout ? ruinRisk : rentRisk)(outlook, threats)
  return (pops) => chances(pops) + bargains(pops) - risk(pops)
}

/** A group counts at its price, so one that is won for less at an auction is a gain at once. */
function biddingPower({ view, lots, own, rivals, meanPrice }: Outlook): Worth {
  if (!view.rules.auctions) return () => 0
  const auctions = sumOf(lots, ({ owner, odds }) => (owner === null ? odds : 0))
  const chest = DEAL_WEIGHTS.chest * meanPrice * Math.min(1, own.turns / DEAL_WEIGHTS.chestTurns)
  return (pops) => (DEAL_WEIGHTS.bargains * auctions * softMin(pops, chest)) / rivals.length
}

/** Under debts, a rent that the pops do not cover costs levels, and one that nothing covers ends the game. */
function debtRisk(outlook: Outlook, threats: Lot[]): Worth {
  const { own, lots, seat } = outlook
  const ruin = ruinRisk(outlook, threats)
  const loans = sumOf(lots, (lot) => (lot.owner === seat && lot.level === 0 && !lot.mortgaged ? loanFor(lot) : 0))
  return (pops) => {
    // Half of what it spends can be raised again.
    const means = pops + own.credit + (own.pops - pops) / 2
    const sales = sumOf(threats, ({ tile, rent }) =>
      overVisits(own.near[0]?.[tile], pops + loans, (popsThere) => Math.max(0, rent - popsThere)),
    )
    return DEAL_WEIGHTS.ruin * ruin(means) + DEAL_WEIGHTS.forcedSale * sales
  }
}

/** Pops in hand can buy the free groups ahead, and many groups earn more than a few tall ones. */
function buyingPower(outlook: Outlook): Worth {
  const { view, lots, own, rivals, meanPrice } = outlook
  const { offer } = currentTurn(view.state)
  const free = lots.filter(({ owner, tile }) => owner === null && tile !== offer)
  const promises = free.map((lot) => promiseOf(outlook, lot))
  const patience = WEIGHTS.patience * rivals.length * (own.turns - 1) * sumOf(free, ({ odds }) => odds)
  return (pops) =>
    patience * softMin(pops, WEIGHTS.warChest * meanPrice) +
    sumOf(free, ({ tile, price }, index) => {
      const canPay = (popsThere: number) => (popsThere >= price ? (promises[index] ?? 0) : 0)
      const inTurn = (turn: number) => overVisits(own.near[turn]?.[tile], pops, canPay)
      return WEIGHTS.nextOffer * inTurn(0) + WEIGHTS.laterOffer * inTurn(1)
    })
}

/** Without knockout, pops in hand are all that a rival can take. */
function rentRisk({ own }: Outlook, threats: Lot[]): Worth {
  return (pops) =>
    WEIGHTS.rentPaid *
    sumOf(threats, ({ tile, rent }) => overVisits(own.near[0]?.[tile], pops, (popsThere) => Math.min(rent, popsThere)))
}

/** Under the advance, levels earn too much to save up for groups, and pops in hand only spare it the label's fee. */
function feesSaved({ own }: Outlook, threats: Lot[]): Worth {
  return (pops) =>
    -sumOf(threats, ({ tile, rent }) => overVisits(own.near[0]?.[tile], pops, (popsThere) => labelFee(rent, popsThere)))
}

/** Under knockout, a rent that the pops do not cover ends the game, and rivals are still building. */
function ruinRisk({ view, own, meanPrice }: Outlook, threats: Lot[]): Worth {
  const laterTurns = Math.min(own.turns - 1, WEIGHTS.laterDanger)
  const fearedRents = threats.map((lot) => {
    const spent = WEIGHTS.rivalBuilding * playerAt(view.state, lot.owner ?? 0).pops
    return rentAt(view, lot.tile, Math.min(MAX_LEVEL, lot.level + spent / buildCost(lot)))
  })
  return (pops) =>
    WEIGHTS.survival *
    meanPrice *
    sumOf(threats, ({ tile, rent, odds }, index) => {
      const feared = fearedRents[index] ?? rent
      const next = overVisits(own.near[0]?.[tile], pops, (popsThere) => Number(popsThere < rent))
      return next + laterTurns * odds * logistic((feared - pops - WEIGHTS.cushion) / (WEIGHTS.doubt * feared))
    })
}
