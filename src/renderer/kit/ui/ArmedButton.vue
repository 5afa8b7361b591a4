<script setup lang="ts">
// The one control for all that spends pops or gives up a chance. A press counts only if it can have been meant:
// the finger or key came to the button after what it does had been in sight, and went down after its price had.
// So a finger that was drumming has to rest first, while one that chose to build may go on at the speed it can read.
import { unrefElement, useEventListener, useIntervalFn } from '@vueuse/core'
import { type Component, type ComponentPublicInstance, onMounted, ref, useTemplateRef, watch } from 'vue'
import AppButton from './AppButton.vue'
import { isWithinReach, newRun, REST_MS, type Run, usePresses } from './presses'

/** Longer than it takes to stop a finger that is on its way, and than most double clicks. */
const SIGHT_MS = 350
const GLANCE_MS = 200

/** No event tells that something has come to cover a button, so it keeps looking. */
const LOOK_EVERY_MS = { arming: 50, otherwise: 250 }

const {
  does,
  price = '',
  readingMs = 0,
  shortcut = undefined,
  as = AppButton,
  disabled,
  free,
} = defineProps<{
  /** Any text that changes just when a press would do something else. */
  does: string
  /** Likewise for its terms: the amount, or the level that is next. */
  price?: string | number
  /** For terms that take longer than a label to read. */
  readingMs?: number
  /** For Roll and End turn, which cost nothing. They take a glance, and may be drummed on. */
  free?: boolean
  disabled?: boolean
  /** The key that presses it, as `aria-keyshortcuts` names keys. */
  shortcut?: string
  as?: Component | 'button'
}>()
/** `early` is a press that did not count. */
const emit = defineEmits<{ press: []; early: [] }>()

const presses = usePresses()
const button = useTemplateRef<HTMLElement | ComponentPublicInstance>('button')
const armed = ref(false)

/** Where its middle was when it came in sight. Once that is no longer the button, it is hidden, covered or has moved. */
let spot: [x: number, y: number] | null = null
const since = { shown: 0, does: 0, price: 0 }

function counts({ key, began, pressedAt, actedAt }: Run): boolean {
  const seen = Math.max(since.shown, since.does)
  if (!free) return began >= seen + SIGHT_MS && pressedAt >= Math.max(seen, since.price) + Math.max(SIGHT_MS, readingMs)
  const wasHereBefore = key === null && began < since.shown
  return !wasHereBefore && pressedAt >= Math.max(seen + GLANCE_MS, actedAt + REST_MS)
}

function look(): void {
  const element = unrefElement(button)
  if (!element) return
  const now = performance.now()
  const box = element.getBoundingClientRect()
  const isAt = (point: [number, number]) => !document.hidden && element.contains(document.elementFromPoint(...point))
  if (!spot || !isAt(spot)) {
    const middle: [number, number] = [box.left + box.width / 2, box.top + box.height / 2]
    spot = isAt(middle) ? middle : null
    since.shown = now
  }
  const takesKeys = shortcut !== undefined || element === document.activeElement
  const runs = presses.liveRuns(now).filter((run) => (run.key === null ? isWithinReach(run, box) : takesKeys))
  armed.value = !disabled && spot !== null && [newRun(now), ...runs].every((run) => counts({ ...run, pressedAt: now }))
}

function restart(what: keyof typeof since): void {
  since[what] = performance.now()
  look()
}

function press(): void {
  look()
  if (disabled) return
  if (!spot) return unrefElement(button)?.scrollIntoView({ block: 'nearest' })
  const run = presses.latestRun()
  if (!counts(run)) return emit('early')
  run.actedAt = run.pressedAt
  restart('price')
  emit('press')
}

/** Space and Enter mean what has the focus. If one of them brings the focus here, it was meant for something else. */
function takeFocus(): void {
  const run = presses.latestRun()
  if (!free && /Space|Enter/.test(run.key ?? '') && presses.liveRuns(performance.now()).includes(run)) restart('does')
}

const drawn = { flush: 'post' } as const
watch(
  () => does,
  () => restart('does'),
  drawn,
)
watch(
  () => price,
  () => restart('price'),
  drawn,
)
watch(() => disabled, look, drawn)
onMounted(look)
useEventListener(document, 'visibilitychange', look)
// By the frame's callbacks, the layout has followed the new size.
useEventListener('resize', () => requestAnimationFrame(look))
useIntervalFn(look, () => LOOK_EVERY_MS[disabled || armed.value ? 'otherwise' : 'arming'])

defineExpose({ armed })
</script>

<template>
  <component
    :is="as"
    ref="button"
    type="button"
    :aria-disabled="!armed"
    :aria-keyshortcuts="shortcut"
    :data-disabled="disabled"
    @click="press"
    @focus="takeFocus"
  >
    <slot />
  </component>
</template>
