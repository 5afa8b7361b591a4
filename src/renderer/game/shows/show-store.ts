import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Seat } from '../../../engine/state'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { PerformerView, ShowView, Stance } from '../../../protocol/shows'
import type { Failure } from '../session/host-connection'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

/** The show that is on in this screen's room, as the host last told it. */
export const useShow = defineStore('show', () => {
  const [room, match] = [useRoom(), useMatch()]
  const view = shallowRef<ShowView | null>(null)
  /** This screen's part as a watcher who plays along. */
  const along = shallowRef<PerformerView | null>(null)
  /** `performance.now()` when `view` came, to count on from. */
  const receivedAt = ref(0)
  const progress = shallowRef<Record<Seat, HostMessageOf<'showProgress'>>>({})
  const seated = computed(() => view.value?.performers.filter(({ seat }) => room.mySeats.includes(seat as Seat)) ?? [])
  /** The parts that people at this screen play themselves. */
  const parts = computed(() => (along.value ? [along.value] : seated.value.filter(({ byBot }) => !byBot)))

  room.onMessage((message) => {
    if (message.type === 'show') follow(message.show, message.along)
    if (message.type === 'showProgress' && message.show === view.value?.id) {
      progress.value = { ...progress.value, [message.seat]: message }
    }
  })

  // The host says nothing of a show's end, or of the pause after which it begins anew.
  watch(
    () => !match.latest?.state.show || room.view?.paused,
    (isOff) => isOff && follow(null, null),
    { flush: 'sync' },
  )

  function follow(next: ShowView | null, own: PerformerView | null): void {
    if (next?.id !== view.value?.id) progress.value = {}
    receivedAt.value = performance.now()
    along.value = own
    view.value = next
  }

  /** Sends it again after a dropped line, for as long as its show is on. The host takes nothing twice. */
  async function deliver(message: ClientRequest & { show: string }): Promise<Failure | null> {
    const isOver = () => view.value?.id !== message.show
    for (;;) {
      await until(() => room.connected || isOver()).toBe(true)
      if (isOver()) return 'stale'
      const failure = await room.request(message)
      if (failure !== 'offline') return failure
    }
  }

  /** For the people at this screen. Its other seats stay with their bots, unless it has only those, or is a watcher. */
  function take(stance: Stance): void {
    if (!view.value) return
    const speaking = [parts.value, seated.value].find(({ length }) => length > 0) ?? [{ seat: null }]
    for (const { seat } of speaking) void deliver({ type: 'showStance', show: view.value.id, seat, stance })
  }

  return { view, receivedAt, progress, seated, parts, deliver, take }
})
