<script setup lang="ts">
import { computed, useId } from 'vue'
import type { RoomView } from '../../../protocol/room-view'
import { n, t } from '../../kit/i18n/i18n'
import { useRoom } from '../session/room-store'

const { view } = defineProps<{ view: RoomView }>()

const OFFERED = [null, 15, 30, 60, 120]

const room = useRoom()
const id = useId()

const seconds = computed({
  get: () => view.turnSeconds,
  set: (turnSeconds) => void room.tell({ type: 'configure', turnSeconds }),
})
const words = (value: number | null) => (value ? t('menu.timer.seconds', { seconds: n(value) }) : t('rules.value.off'))
</script>

<template>
  <div class="cluster spread gap-xs">
    <label v-if="view.hosting" :for="id" class="field-name">{{ t('menu.timer.name') }}</label>
    <span v-else class="field-name">{{ t('menu.timer.name') }}</span>
    <select v-if="view.hosting" :id v-model="seconds" :aria-describedby="`${id}-hint`" data-testid="turn-timer">
      <option v-for="value in new Set([...OFFERED, seconds])" :key="value ?? 0" :value>{{ words(value) }}</option>
    </select>
    <span v-else>{{ words(seconds) }}</span>
    <small v-if="view.hosting || seconds" :id="`${id}-hint`" class="soft full-width">{{ t('menu.timer.hint') }}</small>
  </div>
</template>

<style scoped>
small {
  line-height: 1.25;
}
</style>
