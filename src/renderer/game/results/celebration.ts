import { watch } from 'vue'
import type { Identity } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { shownReplay } from './shown-replay'
import { useSettings } from '../../kit/settings/settings'
import { playSound } from '../../kit/sound/sound'
import { throwConfetti } from './confetti'

const STAGE_COLOURS = ['#ffffff', '#ffd65c', '#ff7ac3', '#bd9bff']

/** The winners' tune, and confetti in their colours, which stops for the replay. */
export function useCelebration(winners: readonly Identity[], areKnown: () => boolean): void {
  const settings = useSettings()
  watch(
    areKnown,
    (known, _, onCleanup) => {
      if (!known) return
      playSound('win')
      if (settings.reducedMotion) return
      const stopConfetti = throwConfetti([...STAGE_COLOURS, ...winners.map(({ token }) => TOKEN_COLOURS[token])])
      onCleanup(stopConfetti)
      onCleanup(watch(shownReplay, stopConfetti))
    },
    { immediate: true },
  )
}
