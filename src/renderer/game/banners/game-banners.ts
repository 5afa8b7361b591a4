import { computed, type ComputedRef, watch } from 'vue'
import IconDice from '~icons/ph/dice-five-fill'
import IconWatch from '~icons/ph/eye-fill'
import IconStop from '~icons/ph/flag-checkered-fill'
import IconBot from '~icons/ph/robot-fill'
import IconOffline from '~icons/ph/wifi-slash-bold'
import { playersCredited } from '../../../engine/record/takeover'
import type { RoomView } from '../../../protocol/room-view'
import { listText } from '../../kit/i18n/wording'
import { useLasting } from '../../kit/ui/lasting'
import { useLayout } from '../../kit/ui/layout'
import { useDismissed } from '../session/dismissed'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import { useTable } from '../shown/table'
import { useSeatClaims } from '../seats/seat-claims'
import { usePeople } from '../seats/people'
import type { Banner } from './banner'
import { claimBanners } from './claim-banners'
import { useGoalBanners } from './goal-banners'
import { hostBanners } from './host-banners'
import { useStandInBanners } from './stand-in-banners'
import { useWaitingBanners } from './waiting-banners'

/** Nobody may be at a TV's keys to say OK. */
const SHOWN_ON_A_TV_MS = 30_000

/** What the room has to say to this screen at the table and on the finale, the most pressing first. */
export function useGameBanners(): ComputedRef<Banner[]> {
  const room = useRoom()
  const screen = useScreen()
  const people = usePeople()
  const { beat, info, frame } = useTable()
  const { wait, invite } = useWaitingBanners()
  const standIns = useStandInBanners()
  const { goal, stoodStill } = useGoalBanners()
  const dismissed = useDismissed()
  const offline = useLasting(() => !room.connected)
  const { isTv } = useLayout()
  const exportWasShown = useLasting(() => isTv.value && room.view?.exported && !people.standstill, SHOWN_ON_A_TV_MS)
  watch(exportWasShown, (shown) => shown && dismissed.add('exported'))

  /** People who share a screen answer one at a time. */
  function stopVote({ stopVotes, players }: RoomView): Banner[] {
    const [proposer] = stopVotes
    if (proposer === undefined) return []
    const missing = people.askedToStop.filter(({ seat }) => !stopVotes.includes(seat))
    const voter = people.stopVoter
    if (!voter) {
      const [agreed] = people.mine
      const words = { name: listText(missing.map(({ name }) => name)) }
      const actions = agreed && { withdraw: () => people.voteStop(agreed.seat, false) }
      return [{ kind: 'stopWaiting', icon: IconStop, words, actions }]
    }
    const actions = {
      agree: () => people.voteStop(voter.seat, true),
      decline: () => people.voteStop(voter.seat, false),
    }
    const sharesScreen = people.mine.length > 1
    const words = { name: sharesScreen ? voter.name : (players[proposer]?.name ?? '') }
    return [{ kind: sharesScreen ? 'stopAsk' : 'stop', icon: IconStop, words, urgent: true, actions }]
  }

  function botsAlone({ botsAlone, decidesForBots }: RoomView): Banner[] {
    if (people.standstill) return []
    const watch = () => room.tell({ type: 'watchBots', on: true })
    const finish = () => room.tell({ type: 'watchBots', on: false })
    if (botsAlone === 'watching') {
      return [{ kind: 'botsPlaying', icon: IconBot, actions: decidesForBots ? { finish } : undefined }]
    }
    // Asked while the dice still roll, the question would give the knockout away.
    if (botsAlone !== 'asking' || beat.value) return []
    if (!decidesForBots) return [{ kind: 'botsUndecided', icon: IconBot }]
    return [{ kind: 'botsAlone', icon: IconBot, urgent: true, actions: { watch, finish } }]
  }

  function exported(view: RoomView): Banner[] {
    if (!view.exported || dismissed.has('exported')) return []
    return [{ kind: 'exported', icon: IconDice, actions: { ok: () => dismissed.add('exported') } }]
  }

  /** Someone who is offered a seat, or has asked for one, may not be a mere watcher. */
  function latecomer(view: RoomView): Banner[] {
    const hasPart = view.hosting || view.players.some(({ mine, wasMine }) => mine || wasMine)
    if (hasPart || claimBanners(view).length > 0 || dismissed.has('watching')) return []
    const watch = () => dismissed.add('watching')
    if (!useSeatClaims().mayTakeBot) return [{ kind: 'watching', icon: IconWatch, actions: { ok: watch } }]
    const takeBotSeat = () => (screen.dialog = 'botSeat')
    return [{ kind: 'watching', text: 'botSeatFree', icon: IconBot, actions: { takeBotSeat, watch } }]
  }

  function noCard({ players }: RoomView): Banner[] {
    const credited = playersCredited(info.players, frame.value.moves)
    const late = players.filter(({ bot, mine }, seat) => !bot && credited[seat]?.bot && (mine || !room.mySeats.length))
    return late.map(({ id, name }) => ({ kind: 'noCard', icon: IconBot, about: id, words: { name } }))
  }

  return computed(() => {
    const { view, presence } = room
    if (!view || !presence) return []
    if (offline.value) {
      const kind = presence === 'notOpen' ? 'hostAway' : 'reconnecting'
      return [{ kind, icon: IconOffline, urgent: true, actions: { leave: () => (screen.dialog = 'leave') } }]
    }
    const duringPlay = [wait, claimBanners, stopVote, standIns, exported, botsAlone, hostBanners, invite, latecomer]
    const topics = view.phase === 'playing' ? [...duringPlay, stoodStill, goal] : [claimBanners, hostBanners, noCard]
    return topics.flatMap((topic) => topic(view))
  })
}
