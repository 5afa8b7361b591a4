<script setup lang="ts">
import BackstagePass from '../../kit/art/BackstagePass.vue'
import MomentFrame from '../moments/MomentFrame.vue'
import type { MomentOf } from '../moments/moments'
import { useTable } from '../shown/table'
import { playedText } from './played-words'

defineProps<{ moment: MomentOf<'backstagePlayed'> }>()
const { info } = useTable()
</script>

<template>
  <MomentFrame :moment>
    <BackstagePass :card="moment.card" swings />
    <p class="pill lit wraps">{{ playedText(moment, info) }}</p>
  </MomentFrame>
</template>

<style scoped>
.moment {
  --pass: 3.5em;
  font-size: max(14px, 4.4cqmin);
}

/* Above the sparks, which have its colour. */
p {
  z-index: 1;
}
</style>
