import { refAutoReset } from '@vueuse/core'
import { watch } from 'vue'
import type { EventOf } from '../../../engine/events'
import { setOf, setOwner } from '../../../engine/rules/sets'
import type { PublicView, Seat } from '../../../engine/state'
import { playSound } from '../../kit/sound/sound'
import { steady } from '../../kit/ui/steady'
import type { Table } from '../shown/table'

interface WholeSet {
  type: 'set'
  seat: Seat
  tiles: number[]
}

type Moment = WholeSet | EventOf<'biasPicked' | 'auctionWon' | 'comebackPaid'>

/** A moment may outlast its event, since it holds nothing up. It gives way to the next roll or auction. */
const MOMENT_MS = 1900

function wholeSets(view: PublicView): WholeSet[] {
  return view.board.tiles.flatMap((_, tile) => {
    const seat = setOwner(view, tile)
    const tiles = seat === null ? [] : setOf(view.board, tile)
    return seat !== null && tiles[0] === tile ? { type: 'set', seat, tiles } : []
  })
}

/** What the stage celebrates now. No event tells of a completed set, so that is read from the state. */
export function useMoment({ beat, view, state }: Table) {
  const moment = refAutoReset<Moment | null>(null, MOMENT_MS)

  watch(beat, (now) => {
    const event = now?.event
    if (event?.type === 'biasPicked' || event?.type === 'auctionWon' || event?.type === 'comebackPaid') {
      moment.value = event
    } else if (event?.type === 'diceRolled') {
      moment.value = null
    }
  })
  watch(
    () => !!state.value.auction,
    (open) => open && (moment.value = null),
  )
  watch(
    steady(() => wholeSets(view.value)),
    (now, before) => {
      const completed = now.find(
        ({ seat, tiles }) => !before.some((old) => old.seat === seat && old.tiles[0] === tiles[0]),
      )
      if (!completed) return
      moment.value = completed
      playSound('set')
    },
  )
  return moment
}
