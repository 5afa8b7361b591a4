import { labelPays } from '../rules/advance'
import { START_BONUS } from '../rules/start'
import type { Pops } from '../state'
import { landingOdds } from './landing-odds'
import { type Outlook, overVisits } from './outlook'
import { labelFee, type Lot, rentCanRuin, rentIsSure, softMin, sumOf } from './survey'
import { WEIGHTS } from './weights'

/**
 * What it is worth to charge this rent on a tile from now on. Rent stops at what the payer has, so a high rent is
 * wasted on a rival who spends everything, except just past Start. Where rent can ruin, that same rent ends their game,
 * and under the advance their label pays it.
 */
export function rentWorth(outlook: Outlook, tile: number, rent: Pops): number {
  const { view, rivals, meanPrice, appetite } = outlook
  const { steady, lapsPerTurn } = landingOdds(view)
  const fall = rentCanRuin(view) ? (WEIGHTS.rivalFall * meanPrice) / rivals.length ** 2 : 0
  const collectLater = (pops: number) => (rentIsSure(view) ? rent : softMin(rent, pops))

  return sumOf(rivals, ({ pops, credit, near, turns, unbuilt }) => {
    const collectNow = (popsThere: number) =>
      labelPays(view.rules)
        ? rent + labelFee(rent, popsThere) / rivals.length
        : Math.min(rent, popsThere + credit) + (popsThere + credit < rent ? fall : 0)
    const popsAfter = (turn: number) =>
      WEIGHTS.looseChange + Math.max(0, pops - unbuilt + turn * (lapsPerTurn * START_BONUS - appetite))
    const soon = sumOf(near, (odds, turn) => (turn > 0 ? overVisits(odds[tile], popsAfter(turn), collectLater) : 0))
    const far = (turns - near.length) * overVisits(steady[tile], popsAfter((turns + near.length) / 2), collectLater)
    return overVisits(near[0]?.[tile], pops, collectNow) + WEIGHTS.laterRent * (soon + far)
  })
}

/** What a free group would be worth to own, once it is built up. */
export function promiseOf({ view, own, rivals }: Outlook, lot: Lot): number {
  const collect = (pops: number) => (rentIsSure(view) ? lot.fullRent : softMin(lot.fullRent, pops))
  const rent = WEIGHTS.laterRent * overVisits(landingOdds(view).steady[lot.tile], WEIGHTS.looseChange, collect)
  return rivals.length * Math.max(0, own.turns - 1) * (rent + WEIGHTS.room * lot.price)
}
