<script setup lang="ts">
import { type Edition, editionNamed } from '../../../engine/board/shipped-names'
import type { Token } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'

const EMBLEMS: Record<Edition | 'own', Token> = {
  standard: 'lightstick',
  girlGroups: 'crown',
  boyGroups: 'microphone',
  newcomers: 'star',
  own: 'fingerHeart',
}

defineProps<{ name: string }>()
</script>

<template>
  <TokenArt :token="EMBLEMS[editionNamed(name) ?? 'own']" />
</template>
