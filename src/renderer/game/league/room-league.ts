import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { SeatedFan } from '../../../protocol/league-view'
import type { PlayerView } from '../../../protocol/room-view'
import { useRoom } from '../session/room-store'

export type LeaguePlayer = PlayerView & SeatedFan

/** What the host's league says of the people in this room. It stays when the host goes home. */
export const useRoomLeague = defineStore('roomLeague', () => {
  const room = useRoom()
  const heard = shallowRef<HostMessageOf<'league'> | null>(null)
  const told = computed(() => (heard.value?.room === room.view?.id ? heard.value : null))

  /** In seat order. */
  const fans = computed(() =>
    (room.view?.players ?? []).flatMap((player): LeaguePlayer | [] => {
      const fan = told.value?.fans.find((each) => each.player === player.id)
      return fan ? { ...player, ...fan } : []
    }),
  )
  const people = computed(() => fans.value.filter(({ bot }) => !bot))
  const hasCards = computed(() => people.value.some(({ album }) => album.length > 0))

  room.onMessage((message) => {
    if (message.type === 'league') heard.value = message
  })

  watch(
    () =>
      room.connected &&
      JSON.stringify([room.view?.id, room.view?.phase, room.view?.players.map(({ id, name }) => id + name)]),
    () => {
      const isSettled = room.connected && room.view && room.view.phase !== 'starting'
      if (isSettled) void room.request({ type: 'showLeague' })
    },
    { immediate: true },
  )

  return { told, fans, people, hasCards }
})
