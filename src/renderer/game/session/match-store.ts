import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue'
import type { Command } from '../../../engine/commands'
import type { Move } from '../../../engine/events'
import { sameData } from '../../../engine/record/same-data'
import type { Seat } from '../../../engine/state'
import type { GameInfo, HostMessageOf, Update } from '../../../protocol/host-messages'
import type { Failure } from './host-connection'
import { createListeners } from './listeners'
import { useRoom } from './room-store'

/** What a host answers to a command that it had already played when the socket died. */
const ALREADY_PLAYED: readonly Failure[] = ['stale', 'notPlaying', 'gameOver']

/** The game in this screen's room, as the host last told it. */
export const useMatch = defineStore('match', () => {
  const room = useRoom()
  const info = shallowRef<GameInfo | null>(null)
  const latest = shallowRef<Update | null>(null)
  /** `performance.now()` when `latest` came, to count its clock on from. */
  const receivedAt = ref(0)
  /** The moves from the first, without gaps. It trails `latest` while missed moves are fetched. */
  const history = shallowRef<Move[]>([])
  /** How many of them the host is known to hold. The rest stay on show while they are fetched again. */
  const confirmed = ref(0)
  const historyComplete = computed(() => confirmed.value === latest.value?.moves)
  const updates = createListeners<[update: Update, contiguous: boolean]>()
  let fetching = false
  let rejoined = false

  room.onMessage((message) => {
    if (message.type === 'game') meet(message.game)
    if (message.type === 'update' && message.game === info.value?.id) update(message)
    if (message.type === 'history' && message.game === info.value?.id) fillIn(message)
  })

  watch(
    () => !room.view || room.view.phase === 'lobby',
    (noGame) => noGame && meet(null),
    { flush: 'sync' },
  )

  function meet(game: GameInfo | null): void {
    const isSame = game?.id === info.value?.id
    rejoined = isSame
    // A rejoin keeps the same object unless the host's story has changed, so that nothing is drawn again.
    // A takeover changes only the players, and must cost nobody their trade's draft or their step in a show.
    const termsOf = (told: GameInfo) => JSON.stringify({ ...told, players: told.players.length })
    if (game && info.value && termsOf(game) === termsOf(info.value)) {
      if (!sameData(game.players, info.value.players)) info.value.players = game.players
      return
    }
    latest.value = null
    history.value = []
    confirmed.value = 0
    info.value = game && shallowReactive(game)
  }

  function update(next: Update): void {
    if (next.state.players.length !== info.value?.players.length) return room.abandon('badHost')
    const contiguous = next.events.length > 0 && next.moves - 1 === latest.value?.moves
    if (mayHaveLostMoves(next)) confirmed.value = 0
    rejoined = false
    if (next.moves < history.value.length) history.value = history.value.slice(0, next.moves)
    if (contiguous && confirmed.value === next.moves - 1) confirm([next.events])
    receivedAt.value = performance.now()
    latest.value = next
    updates.call(next, contiguous)
    void fetchMissed()
  }

  /**
   * After a power cut or a full disk, a host comes back without its last moves, and may have played others in their
   * place before this device is back. Nothing tells how far back that goes, unless the game stands just as it did.
   */
  function mayHaveLostMoves({ moves, state }: Update): boolean {
    if (moves < confirmed.value) return true
    return rejoined && !(moves === latest.value?.moves && sameData(state, latest.value.state))
  }

  function fillIn({ from, moves }: HostMessageOf<'history'>): void {
    if (from === confirmed.value && latest.value) confirm(moves.slice(0, latest.value.moves - from))
  }

  /** Takes the moves that follow the confirmed ones. If they are not the ones held, all that came after is void too. */
  function confirm(moves: Move[]): void {
    const from = confirmed.value
    const areHeld = sameData(moves, history.value.slice(from, from + moves.length))
    if (!areHeld) history.value = [...history.value.slice(0, from), ...moves]
    confirmed.value = from + moves.length
  }

  async function fetchMissed(): Promise<void> {
    if (fetching || !latest.value || historyComplete.value) return
    const asked = { game: latest.value.game, from: confirmed.value }
    fetching = true
    await room.request({ type: 'history', ...asked })
    fetching = false
    if (confirmed.value !== asked.from || info.value?.id !== asked.game) await fetchMissed()
  }

  /** A command that gets no answer is sent again with its prompt, so it is played once or not at all. */
  async function play(seat: Seat, command: Command): Promise<Failure | null> {
    if (!latest.value) return 'notNow'
    const { game, prompt } = latest.value
    const send = () => room.request({ type: 'command', game, seat, prompt, command })
    const isGone = () => info.value?.id !== game || room.presence === null
    let sentBefore = false
    for (;;) {
      await until(() => room.connected || isGone()).toBe(true)
      if (isGone()) return 'offline'
      const failure = await send()
      if (failure !== 'offline') return sentBefore && failure && ALREADY_PLAYED.includes(failure) ? null : failure
      sentBefore = true
    }
  }

  return { info, latest, receivedAt, history, historyComplete, onUpdate: updates.add, play }
})
