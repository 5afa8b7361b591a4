import { computed, watch } from 'vue'
import { stateAfter } from '../../../engine/apply-event'
import { groupAt } from '../../../engine/board/board'
import { leastBid } from '../../../engine/rules/auctions'
import { currentAuction } from '../../../engine/state'
import { playSound } from '../../kit/sound/sound'
import { useSecondsLeft } from '../shown/seconds-left'
import type { Table } from '../shown/table'

const GOING_ONCE_SECONDS = 6
const GOING_TWICE_SECONDS = 3

/** The open auction as the auctioneer calls it. */
export function useAuctionCall(table: Table) {
  const { info, players } = table
  const { turn: seconds } = useSecondsLeft()

  /** A bid shows as it is called, and not once its beat is over. */
  const view = computed(() => {
    const event = table.beat.value?.event
    const isCall = event?.type === 'bidPlaced' || event?.type === 'auctionPassed'
    return isCall ? { ...table.view.value, state: stateAfter(table.state.value, [event]) } : table.view.value
  })
  const auction = computed(() => currentAuction(view.value.state))
  const group = computed(() => groupAt(info.board, auction.value.tile))
  const leader = computed(() => players.value[auction.value.bidder ?? -1])
  const amount = computed(() => auction.value.bid ?? leastBid(info.board, auction.value))

  const call = computed(() => {
    if (seconds.value === null || seconds.value > GOING_ONCE_SECONDS) return 'title'
    if (!leader.value) return 'anyone'
    return seconds.value > GOING_TWICE_SECONDS ? 'once' : 'twice'
  })
  watch(call, (now) => now !== 'title' && playSound('gavel'))

  return { view, auction, group, leader, amount, call }
}
