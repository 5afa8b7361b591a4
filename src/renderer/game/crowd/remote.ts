import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { t } from '../../kit/i18n/i18n'
import { useRoom } from '../session/room-store'
import { useNotices } from '../../kit/ui/notices'

/** The remote lets one guest's device start, pause and rematch, for a host who sits on the sofa. */
export const useRemote = defineStore('remote', () => {
  const room = useRoom()
  const mine = computed(() => room.view?.remote?.mine)

  watch([mine, () => room.view?.id], ([isMine, id], [wasMine, idBefore]) => {
    if (id !== idBefore || Boolean(isMine) === Boolean(wasMine)) return
    useNotices().show(t(isMine ? 'crowd.remote.given' : 'crowd.remote.taken'))
  })

  return {
    /** This screen may start, pause and rematch. */
    mayDirect: computed(() => Boolean(room.view?.hosting || (mine.value && room.presence))),
  }
})
