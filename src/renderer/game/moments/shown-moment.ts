import { refAutoReset, useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, type ShallowRef, shallowRef, watch } from 'vue'
import { useMatch } from '../session/match-store'
import { playSound, type SoundName } from '../../kit/sound/sound'
import type { Table } from '../shown/table'
import type { Moment } from './moments'
import { type Cue, RunningOrder } from './running-order'

/** The rest of its own move does not take the stage from a moment before it could be read. */
const READING_MS = 2500

/** For the moments whose event has no sound of its own, or too small a one. */
function soundOf(moment: Moment): SoundName | null {
  if (moment.type === 'set' || moment.type === 'topLevel') return 'set'
  if (moment.type === 'leader' || (moment.type === 'finalRounds' && moment.left > 1)) return 'fanfare'
  if (moment.type === 'tradeAccepted') return 'buy'
  return moment.type === 'rentPaid' && moment.size === 'full' ? 'gasp' : null
}

/**
 * The moment on the stage. It comes when the animation gets there, and nothing waits for it to go.
 * `msOf` says for how long this screen shows it, or with 0 that it leaves it out.
 */
export function useShownMoment(table: Table, msOf: (moment: Moment) => number): ShallowRef<Moment | null> {
  const { info, frame, view, beat, mySeats } = table
  const moment = shallowRef<Moment | null>(null)
  const coming = shallowRef<(Cue & { move: number })[]>([])
  const beingRead = refAutoReset<number | null>(null, READING_MS)
  const clearing = useTimeoutFn(
    () => (moment.value = null),
    () => (moment.value ? msOf(moment.value) : 0),
    { immediate: false },
  )
  let order = new RunningOrder(view.value)

  onScopeDispose(
    useMatch().onUpdate(({ game, moves, events, state }, contiguous) => {
      if (game !== info.id) return
      if (!contiguous) return void (order = new RunningOrder({ ...view.value, state }))
      const cues = order.follow(events).filter((cue) => !cue.moment || msOf(cue.moment) > 0)
      coming.value = [...coming.value, ...cues.map((cue) => ({ ...cue, move: moves - 1 }))]
    }),
  )

  watch([frame, coming, beingRead, moment], ([{ moves, played }, cues]) => {
    const due = cues.filter(({ move, at }) => move < moves || (move === moves && at <= played.length))
    const latest = due.at(-1)
    if (!latest || (moment.value && latest.move === beingRead.value)) return
    coming.value = cues.slice(due.length)
    // A screen that has jumped ahead does not show what it jumped over.
    moment.value = latest.move >= moves - 1 ? latest.moment : null
    if (!moment.value) return
    beingRead.value = latest.move
    clearing.start()
    const sound = soundOf(moment.value)
    if (sound) playSound(sound)
  })

  // Whoever rolls has seen enough, and wants to see the dice.
  watch(
    beat,
    (now) => now?.event.type === 'diceRolled' && mySeats.value.includes(now.event.seat) && (moment.value = null),
  )

  return moment
}
