import { computed, ref } from 'vue'
import { groupAt } from '../../../engine/board/board'
import type { Command } from '../../../engine/commands'
import { dangerAfter } from '../../../engine/danger'
import { questionOf } from '../../../engine/question'
import { leastBid, passRefusal } from '../../../engine/rules/auctions'
import { currentAuction, playerAt, type Seat } from '../../../engine/state'
import type { Failure } from '../session/host-connection'
import { useMatch } from '../session/match-store'
import { showFailure } from '../session/show-failure'
import { useControls } from '../controls/controls'
import { useTable } from '../shown/table'

/** Somebody else was quicker, which is no fault of anyone's. */
const OVERTAKEN: readonly Failure[] = [
  'bidTooLow',
  'stale',
  'noAuction',
  'highestBidder',
  'alreadyPassed',
  'tooFewPops',
]

/** One seat's part in the auction on show. It follows the host's state, so others' bids never hold it up. */
export function usePaddle(seat: Seat) {
  const [table, controls, match] = [useTable(), useControls(), useMatch()]
  const sending = ref(false)
  const overtaken = ref(false)
  /** What the player has raised the paddle to. It stands while others bid less. */
  const wanted = ref(0)

  const live = computed(() => {
    const latest = controls.live.value
    return latest && questionOf(latest)?.kind === 'auction' ? latest : null
  })
  const view = computed(() => live.value ?? table.view.value)
  const auction = computed(() => currentAuction(view.value.state))
  const least = computed(() => leastBid(view.value.board, auction.value))
  const most = computed(() => playerAt(view.value.state, seat).pops)
  const amount = computed(() => Math.max(least.value, wanted.value))
  const standing = computed(() => passRefusal(view.value, seat) ?? 'asked')
  const open = computed(() => live.value !== null && standing.value === 'asked' && !sending.value)

  async function play(command: Command): Promise<void> {
    sending.value = true
    const failure = await match.play(seat, command)
    sending.value = false
    overtaken.value = failure !== null && OVERTAKEN.includes(failure)
    if (!overtaken.value) showFailure(failure)
  }

  function adjust(steps: 1 | -1): void {
    if (!open.value) return
    const step = Math.ceil(groupAt(view.value.board, auction.value.tile).price / 10)
    wanted.value = Math.min(most.value, amount.value + steps * step)
  }

  return {
    tile: computed(() => auction.value.tile),
    amount,
    standing,
    open,
    overtaken,
    danger: computed(() =>
      standing.value === 'asked' ? dangerAfter(view.value, seat, [{ type: 'bid', pops: amount.value }]) : 0,
    ),
    canRaise: computed(() => open.value && amount.value < most.value),
    canLower: computed(() => open.value && amount.value > least.value),
    bid: () => play({ type: 'bid', pops: amount.value }),
    /** For a bid that came too soon after another's to be meant at the new amount, unless that is the player's own. */
    noteEarly: () => (overtaken.value = auction.value.bidder !== null && amount.value === least.value),
    adjust,
    pass: () => play({ type: 'pass' }),
  }
}
