import { useDocumentVisibility } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import { useCrowd } from '../../game/crowd/crowd-store'
import { useRoom } from '../../game/session/room-store'
import { useSettings } from '../../kit/settings/settings'
import { sharedSoundsElsewhere, touched } from '../../kit/sound/sound'
import { useTvChoice } from '../../game/session/tv-choice'

/** Tells the room when this screen is its TV, and leaves the shared sounds to a TV that is elsewhere. */
export function announceTv(): void {
  const room = useRoom()
  const crowd = useCrowd()
  const visibility = useDocumentVisibility()
  const settings = useSettings()
  const choice = useTvChoice()

  /** In the lobby, someone at a large screen may just not have taken a seat yet. */
  const isTv = computed(() => choice.wanted && (room.view?.phase !== 'lobby' || settings.chosen.layout === 'tv'))
  // The phones fall silent only for a TV that can be heard. A hidden page acts nothing out.
  watchEffect(() => {
    const { muted, volume } = settings.chosen
    const sounds = touched.value && !muted && volume > 0 && visibility.value === 'visible'
    crowd.asTv = room.view && isTv.value ? { sounds } : null
    sharedSoundsElsewhere.value = crowd.soundsElsewhere
  })
}
