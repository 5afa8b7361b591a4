<script setup lang="ts">
import { computed } from 'vue'
import { type Edition, editionNamed } from '../../../engine/board/shipped-names'
import type { Token } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'

const EMBLEMS: Record<Edition, Token> = {
  standard: 'lightstick',
  girlGroups: 'crown',
  boyGroups: 'microphone',
  newcomers: 'star',
}

const { name } = defineProps<{ name: string }>()

const token = computed(() => {
  const edition = editionNamed(name)
  return edition ? EMBLEMS[edition] : 'fingerHeart'
})
</script>

<template>
  <TokenArt :token />
</template>
