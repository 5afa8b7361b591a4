import { onMounted, watch } from 'vue'
import type { Identity } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { shownReplay } from './shown-replay'
import { useSettings } from '../../kit/settings/settings'
import { playSound } from '../../kit/sound/sound'
import { useConfetti } from './confetti'

const STAGE_COLOURS = ['#ffffff', '#ffd65c', '#ff7ac3', '#bd9bff']

/** The winners' tune, and confetti in their colours, which stops for the replay. */
export function useCelebration(winners: readonly Identity[]): void {
  onMounted(() => playSound('win'))
  if (useSettings().reducedMotion) return

  const stopConfetti = useConfetti([...STAGE_COLOURS, ...winners.map(({ token }) => TOKEN_COLOURS[token])])
  watch(shownReplay, stopConfetti)
}
