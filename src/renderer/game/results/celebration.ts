import { onMounted, watch } from 'vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { shownReplay } from './shown-replay'
import { useSettings } from '../../kit/settings/settings'
import { playSound } from '../../kit/sound/sound'
import { useTable } from '../shown/table'
import { useConfetti } from './confetti'

const STAGE_COLOURS = ['#ffffff', '#ffd65c', '#ff7ac3', '#bd9bff']

/** The winners' tune, and confetti in their colours, which stops for the replay. */
export function useCelebration(): void {
  onMounted(() => playSound('win'))
  if (useSettings().reducedMotion) return

  const { info, state } = useTable()
  const winners = info.players.filter((_, seat) => state.value.outcome?.winners.includes(seat))
  const stopConfetti = useConfetti([...STAGE_COLOURS, ...winners.map(({ token }) => TOKEN_COLOURS[token])])
  watch(shownReplay, stopConfetti)
}
