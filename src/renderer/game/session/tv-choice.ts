import { useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRoom } from './room-store'
import { useSettings } from '../../kit/settings/settings'

/** The smallest page that a TV's own browser shows is 960 × 540. No phone is this high on its side. */
const ROOMY = '(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 5/4)'
/** A scaled-up TV is no larger than a laptop, but it is in full screen. */
const LARGE = '(min-width: 1500px) and (min-height: 700px), (min-width: 1200px) and (display-mode: fullscreen)'

/** Whether this screen should show the game as a broadcast. */
export const useTvChoice = defineStore('tvChoice', () => {
  const room = useRoom()
  const settings = useSettings()
  const possible = useMediaQuery(ROOMY)
  const large = useMediaQuery(LARGE)

  const byItself = computed(() => large.value && room.mySeats.length === 0)
  const wanted = computed(() => {
    const { layout } = settings.chosen
    return possible.value && (layout === 'auto' ? byItself.value : layout === 'tv')
  })

  /** Going back to what the screen would do by itself leaves no choice behind to surprise the next game. */
  function choose(on: boolean): void {
    if (on === byItself.value) settings.chosen.layout = 'auto'
    else settings.chosen.layout = on ? 'tv' : 'table'
  }

  return { possible, wanted, choose }
})
