import { useThrottleFn } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { useMatch } from '../../game/session/match-store'
import { useSettings } from '../../kit/settings/settings'
import { playSound } from '../../kit/sound/sound'
import { soundOfMove } from '../../game/shown/cues'

/** Bots at their fastest would otherwise be one long noise. */
const SHORTEST_GAP_MS = 300

/** At instant speed nothing is acted out, but the phones still leave the room's sounds to the TV: one for each move. */
export function useInstantSounds(): void {
  const settings = useSettings()
  const play = useThrottleFn(playSound, SHORTEST_GAP_MS)
  onScopeDispose(
    useMatch().onUpdate(({ events }, contiguous) => {
      const sound = soundOfMove(events)
      if (sound && contiguous && settings.chosen.speed === 'instant' && !document.hidden) void play(sound)
    }),
  )
}
