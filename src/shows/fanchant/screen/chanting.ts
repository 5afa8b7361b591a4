import { computed, ref, shallowRef } from 'vue'
import { playTune } from '../../../renderer/kit/sound/sound'
import { useStepFrames } from '../../parts/screen/step-frames'
import { lengthMs, MOST_TAPS } from '../fanchant'
import { judge, MISS, PERFECT, REACH_MS, type Verse } from '../judging'
import { BEATS, HITS, STRAY } from './sounds'

/** Taps this long before the first heart only try the screen out. */
const WARM_UP_MS = 400

/** The verse under way, or the last one played. It is judged as it goes, just as the host will judge it. */
export function useChanting(task: () => Verse | null, on: { frame(ms: number): void; end(taps: number[]): void }) {
  const verse = shallowRef<Verse | null>(null)
  const taps = shallowRef<number[]>([])
  const beat = ref(-1)
  const passed = ref(0)
  const verdict = ref<'perfect' | 'good' | 'stray' | 'miss' | null>(null)
  const chant = computed(() => verse.value && judge(verse.value, taps.value))
  /** Of the hearts that are hit or past. */
  const marks = computed(() => {
    const all = chant.value?.marks ?? []
    return all.slice(0, Math.max(passed.value, all.findLastIndex((mark) => mark !== MISS) + 1))
  })
  const combo = computed(() => (marks.value.at(-1) ? (chant.value?.combo ?? 0) : 0))

  const frames = useStepFrames(task, {
    begin(next) {
      verse.value = next
      taps.value = []
      passed.value = 0
      verdict.value = null
    },
    frame(playing, ms) {
      on.frame(ms)
      const beatNow = Math.floor(ms / playing.beatMs)
      if (beatNow !== beat.value) playTune(BEATS[beatNow % BEATS.length] ?? [])
      beat.value = beatNow
      const passedNow = playing.hearts.filter((at) => at + REACH_MS + Math.max(0, chant.value?.lagMs ?? 0) < ms).length
      if (passedNow > marks.value.length) verdict.value = 'miss'
      passed.value = passedNow
      if (ms < lengthMs(playing)) return
      frames.end()
      on.end(taps.value)
    },
  })

  function tap(event: Event): void {
    const ms = frames.msOf(event)
    if (ms === null || ms < (verse.value?.hearts[0] ?? 0) - WARM_UP_MS || taps.value.length === MOST_TAPS) return
    taps.value = [...taps.value, Math.round(ms)]
    const hit = chant.value?.marks.findLast((mark) => mark !== MISS)
    const run = chant.value?.combo ?? 0
    verdict.value = run === 0 ? 'stray' : hit === PERFECT ? 'perfect' : 'good'
    playTune(HITS[Math.min(run, HITS.length) - 1] ?? STRAY)
  }

  return { verse, taps, beat, chant, marks, combo, verdict, tap }
}
