<script setup lang="ts">
import { computed } from 'vue'
import { presetOf, PRESETS } from '../../../engine/house-rules'
import type { RoomView } from '../../../protocol/room-view'
import { useRoom } from '../../game/session/room-store'
import PresetCards from '../../game/rule-book/PresetCards.vue'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()

const chosen = computed({
  get: () => presetOf(view.rules),
  set: (preset) => void (preset && room.tell({ type: 'configure', rules: PRESETS[preset] })),
})
</script>

<template>
  <PresetCards v-if="view.hosting" v-model="chosen" />
  <PresetCards v-else-if="chosen" :model-value="chosen" :offered="[chosen]" disabled />
</template>
