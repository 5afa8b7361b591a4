<script setup lang="ts">
// Written in a parent's template, `of` would be a new object at each of its renders, and the art would be drawn again.
import type { Token } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import StillArt from './StillArt.vue'

defineProps<{ token: Token }>()
</script>

<template>
  <StillArt :art="TokenArt" :of="{ token }" />
</template>
