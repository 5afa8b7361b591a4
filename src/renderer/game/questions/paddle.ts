import { computed, ref, watch } from 'vue'
import { groupAt } from '../../../engine/board/board'
import type { Command } from '../../../engine/commands'
import { dangerAfter } from '../../../engine/danger'
import { leastBid, passRefusal } from '../../../engine/rules/auctions'
import { currentAuction, playerAt, type Seat } from '../../../engine/state'
import type { Failure } from '../session/host-connection'
import { useMatch } from '../session/match-store'
import { showFailure } from '../session/show-failure'
import { useControls } from '../controls/controls'
import { useGuard } from '../../kit/ui/guard'
import { useTable } from '../shown/table'

/** Time to notice that the button names another amount. */
const NEW_AMOUNT_MS = 500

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
  const [opening, newAmount] = [useGuard(), useGuard()]
  const sending = ref(false)
  const overtaken = ref(false)
  /** What the player has raised the paddle to. It stands while others bid less. */
  const wanted = ref(0)

  const live = computed(() => (controls.live.value?.state.auction ? controls.live.value : null))
  const view = computed(() => live.value ?? table.view.value)
  const auction = computed(() => currentAuction(view.value.state))
  const least = computed(() => leastBid(view.value.board, auction.value))
  const most = computed(() => playerAt(view.value.state, seat).pops)
  const amount = computed(() => Math.max(least.value, wanted.value))
  const standing = computed(() => passRefusal(view.value, seat) ?? 'asked')
  const open = computed(() => live.value !== null && standing.value === 'asked' && !opening.up.value)

  watch(
    () => live.value !== null,
    (isLive) => isLive && opening.arrive(),
    { immediate: true },
  )
  watch(least, (now, before) => Math.max(now, before) > wanted.value && newAmount.raise(NEW_AMOUNT_MS))

  const isMeant = () => !opening.stopsPress() && open.value && !sending.value

  async function play(command: Command): Promise<void> {
    sending.value = true
    const failure = await match.play(seat, command)
    sending.value = false
    overtaken.value = failure !== null && OVERTAKEN.includes(failure)
    if (!overtaken.value) showFailure(failure)
  }

  function bid(): void {
    if (!isMeant()) return
    overtaken.value = newAmount.stopsPress()
    if (overtaken.value) return
    newAmount.raise()
    void play({ type: 'bid', pops: amount.value })
  }

  function adjust(steps: 1 | -1): void {
    if (!isMeant()) return
    const step = Math.ceil(groupAt(view.value.board, auction.value.tile).price / 10)
    wanted.value = Math.min(most.value, amount.value + steps * step)
  }

  return {
    amount,
    standing,
    open,
    overtaken,
    danger: computed(() =>
      standing.value === 'asked' ? dangerAfter(view.value, seat, [{ type: 'bid', pops: amount.value }]) : 0,
    ),
    canBid: computed(() => open.value && !sending.value && !newAmount.up.value),
    canRaise: computed(() => open.value && amount.value < most.value),
    canLower: computed(() => open.value && amount.value > least.value),
    bid,
    adjust,
    pass: () => void (isMeant() && play({ type: 'pass' })),
  }
}
