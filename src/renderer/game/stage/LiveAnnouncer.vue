<script setup lang="ts">
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { locale, t } from '../../kit/i18n/i18n'
import { useMatch } from '../session/match-store'
import { useControls } from '../controls/controls'
import { type Hint, hintText } from '../hints/hints'
import { eventText } from '../log/log-text'
import { adviceText } from '../controls/next-step'
import { withoutCountered } from '../shown/recent-events'
import { useTable } from '../shown/table'

const MOVES_KEPT = 4
/** Others may move between a counter-offer and its no. */
const MOVES_LOOKED_BACK = 20

defineProps<{ hint: Hint | null }>()
const { info, view, recent, myTurn } = useTable()
const match = useMatch()
const { step } = useControls()
const told = shallowRef<{ moves: number; text: string }[]>([])

onScopeDispose(
  match.onUpdate(({ moves, events }, contiguous) => {
    if (!contiguous) return
    const latest = match.historyComplete ? match.history.slice(-MOVES_LOOKED_BACK) : [events]
    // Who won is for the finale to tell.
    const news = (withoutCountered(latest).at(-1) ?? []).filter(({ type }) => type !== 'gameEnded')
    const text = news.map((event) => eventText(event, info)).join(' ')
    if (text) told.value = [...told.value, { moves, text }].slice(-MOVES_KEPT)
  }),
)

// Translated in place, the old moves would be read out again.
watch(locale, () => (told.value = []))

const advice = computed(() => {
  if (!step.value || !myTurn.value) return ''
  const greeting = view.value.state.turn?.hasRolled ? '' : `${t('table.turn.yours')}. `
  return greeting + adviceText(view.value, recent.value)
})
</script>

<template>
  <div class="visually-hidden" data-testid="announcer">
    <div role="log" aria-live="polite" aria-relevant="additions">
      <p v-for="{ moves, text } in told" :key="moves">{{ text }}</p>
    </div>
    <p role="status">{{ advice }}</p>
    <p aria-live="polite">{{ hint && hintText(hint, info.rules) }}</p>
  </div>
</template>
