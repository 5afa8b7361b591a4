<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameEvent } from '../../engine/events'
import AppButton from '../ui/AppButton.vue'
import LogLine from './LogLine.vue'
import { isTold } from './recent-events'
import { useTable } from './table'

const MOVES_PER_PAGE = 24

const { t } = useI18n()
const { frame, shownMoves } = useTable()
const pages = ref(1)
const first = computed(() => Math.max(0, frame.value.moves - pages.value * MOVES_PER_PAGE))

/** The newest first. Of the turns, only one that opens a round gets a line. */
const lines = computed(() => {
  const told: { key: string; event: GameEvent }[] = []
  let round = first.value === 0 ? 1 : Infinity
  shownMoves(first.value).forEach((move, offset) =>
    move.forEach((event, index) => {
      if (event.type === 'turnStarted' ? event.round > round : isTold(event)) {
        told.push({ key: `${first.value + offset}.${index}`, event })
      }
      if (event.type === 'turnStarted') round = event.round
    }),
  )
  return told.reverse()
})
</script>

<template>
  <div class="log" data-testid="log">
    <ol v-if="lines.length > 0">
      <LogLine v-for="{ key, event } in lines" :key :event />
    </ol>
    <p v-else>{{ t('log.empty') }}</p>
    <AppButton v-if="first > 0" variant="ghost" size="small" @click="pages *= 2">{{ t('log.earlier') }}</AppButton>
  </div>
</template>

<style scoped>
.log {
  padding: 0 0.2em 0.3em;
  font-size: max(12px, 0.87em);
  line-height: 1.25;
}

ol {
  padding: 0;
  list-style: none;
}

p {
  color: var(--text-soft);
}
</style>
