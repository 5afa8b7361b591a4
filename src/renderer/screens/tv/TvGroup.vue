<script setup lang="ts">
import { groupAt } from '../../../engine/board/board'
import PhotoCard from '../../kit/art/PhotoCard.vue'
import { useTable } from '../../game/shown/table'

defineProps<{ tile: number }>()
const { info } = useTable()
</script>

<template>
  <PhotoCard class="tv-group" :group="groupAt(info.board, tile)" />
</template>

<style scoped>
.photocard.tv-group {
  flex: none;
  min-width: 5.6em;
  max-width: 8em;
  min-height: 6.8em;
  font-kerning: none;
}
</style>
