import { useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, type ShallowRef, shallowRef, watch } from 'vue'
import { useMatch } from '../../game/session/match-store'
import { playSound, type SoundName } from '../../kit/sound/sound'
import type { Table } from '../../game/shown/table'
import type { Moment } from './moments'
import { type Cue, RunningOrder } from './running-order'

const SHOWN_MS = { large: 2800, full: 4500 }

/** For the moments whose event has no sound of its own, or too small a one. */
function soundOf(moment: Moment): SoundName | null {
  if (moment.type === 'set' || moment.type === 'topLevel') return 'set'
  if (moment.type === 'leader' || (moment.type === 'finalRounds' && moment.left > 1)) return 'fanfare'
  if (moment.type === 'tradeAccepted') return 'buy'
  return moment.type === 'rentPaid' && moment.size === 'full' ? 'gasp' : null
}

/** The moment on the stage. It comes when the animation gets there, and nothing waits for it to go. */
export function useShownMoment({ info, frame, view }: Table): ShallowRef<Moment | null> {
  const moment = shallowRef<Moment | null>(null)
  const coming = shallowRef<(Cue & { move: number })[]>([])
  const clearing = useTimeoutFn(
    () => (moment.value = null),
    () => SHOWN_MS[moment.value?.size ?? 'large'],
    { immediate: false },
  )
  let order = new RunningOrder(view.value)

  onScopeDispose(
    useMatch().onUpdate(({ game, moves, events, state }, contiguous) => {
      if (game !== info.id) return
      if (contiguous)
        coming.value = [...coming.value, ...order.follow(events).map((cue) => ({ ...cue, move: moves - 1 }))]
      else order = new RunningOrder({ ...view.value, state })
    }),
  )

  watch([frame, coming], ([{ moves, played }, cues]) => {
    const due = cues.filter(({ move, at }) => move < moves || (move === moves && at <= played.length))
    const latest = due.at(-1)
    if (!latest) return
    coming.value = cues.slice(due.length)
    // A screen that has jumped ahead does not show what it jumped over.
    moment.value = latest.move >= moves - 1 ? latest.moment : null
    if (!moment.value) return
    clearing.start()
    const sound = soundOf(moment.value)
    if (sound) playSound(sound)
  })

  return moment
}
