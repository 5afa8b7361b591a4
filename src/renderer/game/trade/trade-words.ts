import type { Seat, Terms } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import { bundleText } from '../log/log-text'
import { useTable } from '../shown/table'

/** Says "you" where this screen has one player, and names everybody where it has several. */
export function useTradeWords() {
  const { info, mySeats } = useTable()
  const nameOf = (seat: Seat) => isolated(info.players[seat]?.name)
  const isYou = (seat: Seat) => mySeats.value.length === 1 && mySeats.value[0] === seat

  /** A text that has the forms `you` and `named`. */
  function about(seat: Seat, key: string, more: Record<string, string> = {}): string {
    return t(`trade.${key}.${isYou(seat) ? 'you' : 'named'}`, { name: nameOf(seat), ...more })
  }

  /** The whole offer in a sentence. */
  function offerText({ from, to, give, get }: Terms): string {
    const words = {
      from: nameOf(from),
      to: nameOf(to),
      give: bundleText(info.board, give),
      get: bundleText(info.board, get),
    }
    return t(`trade.offer.${isYou(to) ? 'toYou' : isYou(from) ? 'fromYou' : 'named'}`, words)
  }

  return { nameOf, isYou, about, offerText }
}
